pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET GLOBAL epoxy)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET GLOBAL imgui)

find_file(TALUS_FONT NAMES Inter-Regular.otf Inter-Regular.ttf InterVariable.ttf DejaVuSans.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts /Library/Fonts
  PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts truetype/dejavu dejavu-sans-fonts TTF
  DOC "The font that is embedded for the window's interface")
set(font_bytes "")
if(TALUS_FONT)
  file(READ ${TALUS_FONT} font_bytes HEX)
  string(REGEX REPLACE ".." "0x\\0," font_bytes "${font_bytes}")
else()
  message(WARNING "Inter was not found, so the window will use a plain bitmap font. Install it, or set TALUS_FONT.")
endif()
configure_file(font.cpp.in font.cpp @ONLY)

talus_layer(desktop
  application.cpp
  desktop.cpp
  gl.cpp
  imgui_renderer.cpp
  input.cpp
  layout.cpp
  palette_panel.cpp
  panels.cpp
  shaders.cpp
  theme.cpp
  window.cpp
  world_view.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/font.cpp)
target_link_libraries(talus_desktop
  PUBLIC talus_controller talus_picture
  PRIVATE PkgConfig::SDL2 PkgConfig::EPOXY PkgConfig::IMGUI)
