// The shell's dialog runs a loop of its own until it is answered, so it has a thread of its own, and the world plays
// on.
#include "platform/desktop/file_chooser.hpp"

#include <atomic>
#include <thread>
#include <utility>

#include "platform/environment.hpp"
#include "platform/paths.hpp"
#include "platform/windows/win32.hpp"

// These need Windows's own header first.
#include <shobjidl.h>
#include <wrl/client.h>

namespace talus {
namespace {

using Microsoft::WRL::ComPtr;
using win32::wide;

// The first that the thread shows, or null.
HWND window_of_thread(DWORD thread) {
  HWND found = nullptr;
  const WNDENUMPROC look = [](HWND window, LPARAM result) -> BOOL {
    if (::IsWindowVisible(window) == FALSE) return TRUE;
    *reinterpret_cast<HWND*>(result) = window;  // NOLINT(performance-no-int-to-ptr)
    return FALSE;
  };
  ::EnumThreadWindows(thread, look, reinterpret_cast<LPARAM>(&found));
  return found;
}

void set_kinds(IFileDialog& dialog, const std::vector<FileChooser::Kind>& kinds) {
  std::vector<std::pair<std::wstring, std::wstring>> texts;
  for (const auto& [label, endings] : kinds) {
    std::string patterns;
    for (const std::string& ending : endings) patterns += ";*" + ending;
    texts.emplace_back(wide(label), wide(patterns.empty() ? "*.*" : patterns.substr(1)));
  }
  std::vector<COMDLG_FILTERSPEC> filters;
  filters.reserve(texts.size());
  for (const auto& [label, patterns] : texts) filters.push_back({label.c_str(), patterns.c_str()});
  dialog.SetFileTypes(static_cast<UINT>(filters.size()), filters.data());
  // Once it has one, the dialog adds the ending of whichever kind is chosen.
  if (!kinds[0].endings.empty()) dialog.SetDefaultExtension(wide(kinds[0].endings[0].substr(1)).c_str());
}

void prepare(IFileDialog& dialog, const FileChooser::Question& question) {
  FILEOPENDIALOGOPTIONS usual = 0;
  dialog.GetOptions(&usual);
  dialog.SetOptions(usual | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST |
                    (question.saving ? FOS_OVERWRITEPROMPT : FOS_FILEMUSTEXIST));
  dialog.SetTitle(wide(question.title).c_str());
  set_kinds(dialog, question.kinds);
  ComPtr<IShellItem> folder;
  if (SUCCEEDED(::SHCreateItemFromParsingName(whole_path(question.folder).c_str(), nullptr,
                                              IID_PPV_ARGS(folder.GetAddressOf())))) {
    dialog.SetFolder(folder.Get());
  }
  dialog.SetFileName(wide(question.name).c_str());
}

class ShellChooser final : public FileChooser {
 public:
  explicit ShellChooser(const Question& question)
      : thread_([this, question, owner = window_of_thread(::GetCurrentThreadId())] { run(question, owner); }) {}
  ShellChooser(const ShellChooser&) = delete;
  ShellChooser& operator=(const ShellChooser&) = delete;

  // The dialog sends messages to its owner as it closes, so this thread must go on answering them.
  ~ShellChooser() override {
    while (state_ == State::kOpen) {
      if (HWND shown = thread_id_ != 0 ? window_of_thread(thread_id_) : nullptr) ::PostMessageW(shown, WM_CLOSE, 0, 0);
      ::MsgWaitForMultipleObjects(0, nullptr, FALSE, 20, QS_SENDMESSAGE);
      MSG ignored{};
      ::PeekMessageW(&ignored, nullptr, 0, 0, PM_NOREMOVE | PM_QS_SENDMESSAGE);
    }
    thread_.join();
  }

  [[nodiscard]] bool is_modal() const override { return true; }
  [[nodiscard]] State poll() override { return state_; }
  [[nodiscard]] std::filesystem::path path() const override { return path_; }

 private:
  void run(const Question& question, HWND owner) {
    thread_id_ = ::GetCurrentThreadId();
    State outcome = State::kFailed;
    if (SUCCEEDED(::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE))) {
      outcome = ask(question, owner);
      ::CoUninitialize();
    }
    state_ = outcome;
  }

  State ask(const Question& question, HWND owner) {
    ComPtr<IFileDialog> dialog;
    if (FAILED(::CoCreateInstance(question.saving ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                                  CLSCTX_INPROC_SERVER, IID_PPV_ARGS(dialog.GetAddressOf())))) {
      return State::kFailed;
    }
    prepare(*dialog.Get(), question);
    const HRESULT shown = dialog->Show(owner);
    if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return State::kCancelled;
    ComPtr<IShellItem> item;
    wchar_t* name = nullptr;
    if (FAILED(shown) || FAILED(dialog->GetResult(item.GetAddressOf())) ||
        FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
      return State::kFailed;
    }
    path_ = name;
    ::CoTaskMemFree(name);
    return State::kChosen;
  }

  std::filesystem::path path_;
  std::atomic<State> state_ = State::kOpen;
  std::atomic<DWORD> thread_id_ = 0;
  std::thread thread_;  // last, as it uses the rest
};

}  // namespace

std::unique_ptr<FileChooser> FileChooser::start(const Question& question) {
  if (::lstrcmpiA(environment_variable("TALUS_FILE_DIALOG").c_str(), "builtin") == 0) return nullptr;
  try {
    return std::make_unique<ShellChooser>(question);
  } catch (const std::system_error&) {  // there is no thread to be had
    return nullptr;
  }
}

}  // namespace talus
