# Sets `variable` to the first of the font files that is installed, and `variable`_BYTES to its contents.
function(talus_find_font variable)
  find_file(${variable} NAMES ${ARGN}
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts /Library/Fonts
          $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts $ENV{WINDIR}/Fonts
    PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts truetype/dejavu dejavu-sans-fonts TTF
    DOC "A font that is embedded for the window's interface and for signs")
  if(${variable})
    file(READ ${${variable}} font_digits HEX)
    string(REGEX REPLACE ".." "0x\\0," bytes "${font_digits}")
    set(${variable}_BYTES "${bytes}" PARENT_SCOPE)
  endif()
endfunction()
talus_find_font(TALUS_FONT Inter-Regular.otf Inter-Regular.ttf InterVariable.ttf DejaVuSans.ttf)
talus_find_font(TALUS_BOLD_FONT Inter-SemiBold.otf Inter-SemiBold.ttf DejaVuSans-Bold.ttf)
if(NOT TALUS_FONT)
  message(WARNING "Inter was not found, so the window will use a plain bitmap font, and signs will be blank. "
                  "Install it, or set TALUS_FONT.")
endif()
configure_file(font.cpp.in font.cpp @ONLY)

talus_layer(type
  typesetter.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/font.cpp)
target_link_libraries(talus_type PRIVATE talus_io)
