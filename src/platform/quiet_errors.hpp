#pragma once

namespace talus {

// While it lives, standard error goes nowhere. It is for libraries that write many lines there when they find no
// device.
class QuietErrors {
 public:
  QuietErrors();
  QuietErrors(const QuietErrors&) = delete;
  QuietErrors& operator=(const QuietErrors&) = delete;
  ~QuietErrors();

 private:
  int kept_;
};

}  // namespace talus
