// Text, JSON and files: what every format is read and written through.
#include <gmock/gmock.h>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include <csignal>
#include <cstdlib>

#include "io/files/embedded.hpp"
#include "io/files/file_io.hpp"
#include "io/text/json_reader.hpp"
#include "io/text/toml.hpp"
#include "system.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

template <class Action>
std::string failure_of(const Action& action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "no failure";
}

std::string syntax_error(const std::string& text) {
  return failure_of([&] { const JsonDocument document(text, "f"); });
}

TEST(Text, EveryOrdinaryEncodingBecomesUtf8) {
  const std::string expected = "{é€";
  for (const std::string& bytes :
       {expected, "\xef\xbb\xbf" + expected, "\xff\xfe{\0\xe9\0\xac\x20"s, "{\0\xe9\0\xac\x20"s,
        "\xfe\xff\0{\0\xe9\x20\xac"s, "\0{\0\xe9\x20\xac"s, "\xff\xfe\0\0{\0\0\0\xe9\0\0\0\xac\x20\0\0"s}) {
    EXPECT_EQ(to_utf8(bytes), expected);
  }
  EXPECT_EQ(to_utf8("\xff\xfe\x3d\xd8\x25\xdd"), "🔥");
  EXPECT_EQ(to_utf8("\xff\xfe\x3d\xd8"), "\uFFFD");
  EXPECT_EQ(to_utf8("\xef\xbb\xbf"), "");
  EXPECT_EQ(to_utf8("a\r\nb\rc\r\r\n"), "a\nb\nc\n\n");
}

TEST(Text, AnyOtherByteIsMarkedAndSparesItsNeighbours) {
  EXPECT_EQ(to_utf8("caf\xe9.json"), "caf\uFFFD.json");
  EXPECT_EQ(printable("\xe0\x80\xaf"), "\uFFFD\uFFFD\uFFFD");  // an overlong "/"
  EXPECT_EQ(json_string("\x92\"\0\x7f"s), "\"\uFFFD\\\"\\u0000\\u007f\"");
  EXPECT_TRUE(is_utf8("é\uFFFD"));
  EXPECT_FALSE(is_utf8("é\xe9"));
}

TEST(Text, LetterCaseCountsInNoAlphabet) {
  for (const auto& [one, other] : {std::pair{"Άμμος", "ΆΜΜΟΣ"},
                                   {"Ґрунт", "ґРУНТ"},
                                   {"Šķembas", "šĶEMBAS"},
                                   {"Țărână", "țĂRÂNĂ"},
                                   {"Gießharz", "GIESSHARZ"},
                                   {"Ավազ", "աՎԱԶ"},
                                   {"Éther", "e\u0301ther"}}) {
    EXPECT_EQ(fold_name(one), fold_name(other));
  }
  EXPECT_NE(fold_name("Pâte"), fold_name("Pâté"));
  EXPECT_EQ(fold_name(std::string(255, 'A') + "ЖЖ"), std::string(255, 'a') + "жж");
}

TEST(Text, ControlCharactersNeverReachAMessage) {
  EXPECT_EQ(to_string({Severity::kWarning, "a\nb", "\x1b[2J", "é\xc2\x9b"}),
            R"(warning: a\u000ab: \u001b[2J: é\u009b)");
  EXPECT_STREQ(Refused("f", "", "\a").what(), R"(f: \u0007)");
  EXPECT_EQ(quote(std::string(1000, 'x')), '"' + std::string(60, 'x') + "...\"");
}

TEST(Text, NamesMatchDespiteCaseAndSpacesButAnExactOneWins) {
  const std::vector<std::string> names{"Salt Water", "salt water", "Лёд", "Éther"};
  const NameIndex index(names);
  const std::vector<std::pair<std::string, std::optional<std::size_t>>> cases{
      {" SALT\u00a0 water\t", 0}, {"salt_water", 0}, {"salt water", 1}, {"лЁд", 2}, {"éther", 3}, {"Salt", {}}};
  for (const auto& [typed, expected] : cases) {
    EXPECT_EQ(find_name(typed, names), expected) << typed;
    EXPECT_EQ(index.find(typed), expected) << typed;
  }
}

TEST(Text, OnlyANearNameIsSuggested) {
  const std::vector<std::string> names{"Sand Source", "Sand", "Salt", "scatter_chance"};
  EXPECT_EQ(nearest_name("snad", names), "Sand");
  EXPECT_EQ(nearest_name("scatter", names), "scatter_chance");
  EXPECT_EQ(nearest_name("Plutonium", names), std::nullopt);
}

TEST(Json, TakesCommentsAndTrailingCommasAndKeepsLines) {
  const JsonDocument document("// one\r\n{\"a\":\u00a0[1\n, {\"b\": 2,}, /* ] */ ],\r\"C\": \"x,] // \\\",}\",\n}",
                              "f");
  const Json list = *document.root().find("a");
  EXPECT_EQ(document.root().size(), 2U);
  EXPECT_EQ(list.size(), 2U);
  EXPECT_EQ((*list.begin()).line(), 2);
  EXPECT_EQ((*++list.begin()).find("b")->integer(), 2);
  EXPECT_EQ(document.root().find("c")->string(), "x,] // \",}");
  EXPECT_EQ(document.root().find("c")->line(), 4);
}

TEST(Json, ASyntaxErrorHasItsLineColumnAndCause) {
  EXPECT_EQ(syntax_error("{\n\"é\": 1 2}"),
            "f: line 2, column 8: this is not valid JSON: expected a comma or '}', not \"2\"");
  EXPECT_EQ(syntax_error(" \n"), "f: the file is empty");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[NaN]", "expected a number"},  {"[1e999]", "too large"}, {"[9e308]", "too large"},
      {"{\"a\": [1", "ends too soon"}, {"[,]", "not valid"},     {"[1,,]", "not valid"},
      {"{a: 1}", "double quotes"},     {"{“a”: 1}", "U+201C"},   {"[\"a\n]", "not closed"},
      {"{} {}", "more text"},          {"{} \0x"s, "more text"}, {"[1] /* x", "comment"},
      {R"(["C:\my"])", "backslash"},   {"[1.]", "a digit"},      {R"(["\udc00"])", "damaged"}};
  for (const auto& [text, words] : cases) EXPECT_NE(syntax_error(text).find(words), std::string::npos) << text;
}

TEST(Json, AnOlderEncodingIsRefusedWhereItMatters) {
  EXPECT_EQ(syntax_error("// caf\xe9\n[]"), "no failure");
  EXPECT_THAT(syntax_error("[\n\"caf\xe9\"\n]"),
              testing::AllOf(testing::StartsWith("f: line 2, column 7: \"caf\uFFFD\""), testing::EndsWith("as UTF-8")));
  EXPECT_EQ(parse_toml("# caf\xe9\n\u00a0a = 1", "f").items.at(0).key, "a");
  EXPECT_THAT(failure_of([] { (void)parse_toml("\na = 'caf\xe9'", "f"); }),
              testing::AllOf(testing::StartsWith("f: line 2: \"caf\uFFFD\""), testing::EndsWith("as UTF-8")));
}

TEST(Json, NothingDependsOnWhereAPieceOfTheFileEnds) {
  for (std::size_t gap = 65'520; gap < 65'540; ++gap) {
    const JsonDocument document(std::string(gap, ' ') + "[\u00a0\r\n\"🔥\",]", "f");
    EXPECT_EQ((*document.root().begin()).string(), "🔥");
    EXPECT_EQ((*document.root().begin()).line(), 2);
  }
}

TEST(Json, FractionsAreTheNearestDouble) {
  const auto number = [](const char* text) { return JsonDocument(text, "f").root().number(); };
  EXPECT_EQ(number("0.30000000000000004"), 0.1 + 0.2);
  EXPECT_EQ(number("-1.7976931348623157e308"), -1.7976931348623157e308);
  EXPECT_EQ(number("1e-99999999999"), 0);
}

TEST(Json, NestingStopsAt64Levels) {
  EXPECT_EQ(syntax_error(std::string(64, '[') + std::string(64, ']')), "no failure");
  EXPECT_EQ(syntax_error(std::string(200'000, '[')), "f: line 1, column 66: the nesting passes the limit of 64 levels");
}

TEST(Json, TheNumberOfValuesIsLimited) {
  std::string list = "[";
  for (std::size_t values = 1; values < kMaxJsonValues; ++values) list += "0,";
  EXPECT_EQ(syntax_error(list + "]"), "no failure");
  EXPECT_THAT(syntax_error(list + "0]"), testing::HasSubstr("passes the limit of 600000 keys and values"));
}

TEST(Json, WholeNumbersAreExactOrAbsent) {
  const auto integer = [](const char* text) { return JsonDocument(text, "f").root().integer(); };
  EXPECT_EQ(integer("9007199254740993"), 9007199254740993);
  EXPECT_EQ(integer("-2.0"), -2);
  for (const char* text : {"2.5", "1e300", "-1e300", "9223372036854775808", "\"2\""})
    EXPECT_FALSE(integer(text)) << text;
  EXPECT_EQ(JsonDocument("18446744073709551615", "f").root().unsigned_integer(), ~std::uint64_t{0});
}

TEST(JsonReader, ReportsRepeatedUnknownAndMissingKeys) {
  const JsonDocument document("{\"size\": 1,\n\"Size\": 2, \"hieght\": 3, \"seed\": 0.5}", "f");
  ProblemLog log("f");
  JsonObject object = JsonField(document.root(), log).object();
  EXPECT_EQ(object["size"].integer(0, 9), 2);
  EXPECT_FALSE(object.require("height").integer(0, 9));
  EXPECT_FALSE(object["seed"].exact_integer(0, 9));
  object.warn_of_unknown_keys();
  const Problems expected{
      {Severity::kRejectFile, "f", "line 1, height", "this field is required, and is missing"},
      {Severity::kRejectFile, "f", "line 2, seed", "expected a whole number within the limits 0 to 9, not 0.5"},
      {Severity::kWarning, "f", "line 2, Size", "this key is also on line 1; the last one counts"},
      {Severity::kWarning, "f", "line 2, hieght", "unknown key, ignored; did you mean \"height\"?"}};
  EXPECT_EQ(log.problems(), expected);
  EXPECT_THROW(log.refuse_from(), Refused);
}

TEST(ProblemLog, AFloodOfWarningsIsCountedAndHidesNoError) {
  ProblemLog log("f");
  for (int i = 0; i < 150; ++i) log.add(Severity::kWarning, "", "noise");
  log.add(Severity::kRejectMaterial, "", "real");
  const Problems problems = log.problems();
  ASSERT_EQ(problems.size(), 102U);
  EXPECT_EQ(problems[100].cause, "real");
  EXPECT_EQ(problems[101].cause, "50 more, not listed");
}

TEST(Embedded, HoldsTheDataFolderByteForByte) {
  const fs::path data = fs::path(TALUS_SOURCE_DIR) / "data";
  for (const EmbeddedFile& file : all_embedded_files()) EXPECT_EQ(file.bytes, read_file(data / file.name, kMegabyte));
  EXPECT_EQ(embedded_files("materials.").size(), 1U);
  EXPECT_THROW((void)embedded_file("nothing.json"), std::out_of_range);
}

class FileIo : public testing::Test {
 protected:
  void TearDown() override { fs::remove_all(folder); }
  [[nodiscard]] std::ptrdiff_t file_count() const { return std::distance(fs::directory_iterator(folder), {}); }

  fs::path folder = make_test_folder();
};

TEST_F(FileIo, ReadingNamesTheFileAndTheCause) {
  const fs::path path = folder / "a";
  EXPECT_EQ(failure_of([&] { (void)read_file(path, 9); }), path.string() + ": cannot be read: there is no such file");
  EXPECT_EQ(failure_of([&] { (void)read_file(folder, 9); }), folder.string() + ": cannot be read: it is a folder");
  write_file(path, "a\0b"s);
  EXPECT_EQ(read_file(path, 3), "a\0b"s);
  EXPECT_EQ(failure_of([&] { (void)read_file(path, 2); }), path.string() + ": the file passes the limit of 2 bytes");
}

#ifndef _WIN32  // which has links only for its administrators
TEST_F(FileIo, WritingFollowsALinkAndKeepsPermissions) {
  constexpr fs::perms kMode = fs::perms::owner_all | fs::perms::group_read;
  fs::create_symlink("target", folder / "link");
  write_file(folder / "link", "first");
  fs::permissions(folder / "target", kMode);
  write_file(folder / "link", "second");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(read_file(folder / "target", 9), "second");
  EXPECT_EQ(fs::status(folder / "target").permissions(), kMode);
  EXPECT_EQ(file_count(), 2);
}
#endif

TEST_F(FileIo, PiecesOfEverySizeArriveInOrderOrNotAtAll) {
  const fs::path path = folder / "a";
  std::string whole;
  stream_to_file(path, [&](const ByteSink& sink) {
    for (const std::size_t size : {3, 70'000, 0, 40'000, 40'000, 5}) {
      const std::string piece(size, static_cast<char>('a' + whole.size() % 26));
      sink(piece);
      whole += piece;
    }
  });
  const auto give_up = [&](const ByteSink& sink) {
    sink(std::string(100'000, 'x'));
    throw std::runtime_error("stopped");
  };
  EXPECT_EQ(failure_of([&] { stream_to_file(path, give_up); }), "stopped");
  if (!kIsWindows) {
    EXPECT_EQ(failure_of([&] { stream_to_file("/dev/full", give_up); }),
              "/dev/full: cannot be written: the disk is full");
  }
  EXPECT_TRUE(read_file(path, kMegabyte) == whole);
  EXPECT_EQ(file_count(), 1);
}

#ifndef _WIN32  // tests/windows has their like
TEST_F(FileIo, AKillPartWayKeepsTheOldFileAndLeavesNothing) {
  const fs::path path = folder / "a";
  write_file(path, "precious");
  const auto die = [](const ByteSink& sink) {
    sink(std::string(100'000, 'x'));
    static_cast<void>(std::raise(SIGKILL));
  };
  EXPECT_EXIT(stream_to_file(path, die), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(read_file(path, 9), "precious");
  const int nameless = ::open(folder.c_str(), O_TMPFILE | O_WRONLY, 0600);
  EXPECT_EQ(file_count(), nameless >= 0 ? 1 : 2);  // not every file system has files without names
  ::close(nameless);
}

TEST_F(FileIo, APipeIsWrittenInPlace) {
  const fs::path pipe = folder / "pipe";
  ASSERT_EQ(::mkfifo(pipe.c_str(), 0600), 0);
  const int reader = ::open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
  write_file(pipe, "abc");
  std::string received(3, ' ');
  EXPECT_EQ(::read(reader, received.data(), received.size()), 3);
  ::close(reader);
  EXPECT_EQ(received, "abc");
  EXPECT_TRUE(fs::is_fifo(pipe));
}

TEST_F(FileIo, AFailedWriteKeepsTheOldFileAndLeavesNothing) {
  const fs::path path = folder / "a";
  const fs::path lost = folder / "none" / "a";
  write_file(path, "precious");
  EXPECT_EQ(failure_of([&] { write_file(lost, ""); }),
            lost.string() + ": cannot be written: its folder does not exist");
  EXPECT_EQ(failure_of([&] { write_file(folder, ""); }), folder.string() + ": cannot be written: it is a folder");

  // A size limit stops the write part way, as a full disk does.
  rlimit usual{};
  ASSERT_EQ(::getrlimit(RLIMIT_FSIZE, &usual), 0);
  const rlimit small{100, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &small);
  const std::string failure = failure_of([&] { write_file(path, std::string(1000, 'x')); });
  ::setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  EXPECT_TRUE(failure.starts_with(path.string() + ": cannot be written: ")) << failure;
  EXPECT_EQ(read_file(path, 9), "precious");
  EXPECT_EQ(file_count(), 1);
}
#endif

}  // namespace
}  // namespace talus
