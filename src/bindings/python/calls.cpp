#include "bindings/python/calls.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>
#include <thread>

#include "bindings/c/handles.hpp"

namespace talus::python {
namespace {

std::shared_ptr<Executor> all_cores() {
  TalusWorldDef definition = talus_default_world_def();
  definition.threads = 0;
  return c_api::executor_for(definition);
}

struct Process {
  std::mutex gate;  // held from before a fork until after it
  std::atomic<int> calls{0};
  std::shared_ptr<Executor> team = all_cores();  // it changes only behind the gate, when there are no calls
  int cores = team->concurrency();
};

// It is never destroyed, as a daemon thread may still be stepping when the program ends.
Process& process() {
  static auto* const only = new Process;
  return *only;
}

// A child has only the thread that forked. So no other may be inside a world, and the team must have ended.
void before_fork() {
  const nb::gil_scoped_release released;
  process().gate.lock();
  while (process().calls > 0) std::this_thread::sleep_for(std::chrono::microseconds(100));
  process().team.reset();
}

void after_fork() {
  const std::scoped_lock opens(std::adopt_lock, process().gate);
  process().team = all_cores();
}

// Until 3.14, a Python that is shutting down ends a daemon thread here by unwinding it, which would abort in the
// callers' frames. The thread sleeps for ever in place of that, as it does in later versions.
[[gnu::noinline]] void take_gil(PyThreadState* thread) {
  struct Sleeper {
    bool unwinding = true;
    ~Sleeper() {
      while (unwinding) std::this_thread::sleep_for(std::chrono::hours(1));  // NOLINT(bugprone-infinite-loop)
    }
  } sleeper;
  PyEval_RestoreThread(thread);
  sleeper.unwinding = false;
}

void raise(const Failure& failure, PyObject* file_error) {
  PyObject* kind = PyExc_RuntimeError;
  if (failure.code == TALUS_ERROR_ARGUMENT) kind = PyExc_ValueError;
  if (failure.code == TALUS_ERROR_INPUT) kind = file_error;
  if (failure.code == TALUS_ERROR_MEMORY) kind = PyExc_MemoryError;
  const auto length = static_cast<Py_ssize_t>(std::strlen(failure.what()));
  PyErr_SetObject(kind, nb::steal(PyUnicode_DecodeUTF8(failure.what(), length, "replace")).ptr());
}

}  // namespace

WithoutGil::WithoutGil() : thread_(PyEval_SaveThread()) {
  const std::scoped_lock passing(process().gate);
  ++process().calls;
}

WithoutGil::~WithoutGil() {
  --process().calls;
  take_gil(thread_);
}

void heed_signals() {
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

void run_on_team(void* /*context*/, std::int32_t count, TalusJob* job, void* work) {
  process().team->run(count, [&](int index) { job(work, index); });
}

int threads_allowed(int asked) { return asked > 0 ? std::min(asked, process().cores) : process().cores; }

void bind_calls(nb::module_& module) {
  process();
  module.def("before_fork", before_fork);
  module.def("after_fork", after_fork);

  PyObject* file_error = PyErr_NewExceptionWithDoc(
      "talus.FileError", "A file is faulty. The message names the file, the place and the cause.", PyExc_ValueError,
      nullptr);
  module.attr("FileError") = nb::handle(file_error);
  nb::register_exception_translator(
      [](const std::exception_ptr& thrown, void* kind) {
        try {
          std::rethrow_exception(thrown);
        } catch (const Failure& failure) {
          raise(failure, static_cast<PyObject*>(kind));
        } catch (const Refused& refused) {
          raise({TALUS_ERROR_INPUT, refused.what()}, static_cast<PyObject*>(kind));
        }
      },
      file_error);
}

}  // namespace talus::python
