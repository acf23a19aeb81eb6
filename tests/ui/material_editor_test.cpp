#include "app/ui/forms/material_editor.hpp"

#include "session/session_fixture.hpp"
#include "ui/dummy_form.hpp"

namespace talus {
namespace {

using testing::Contains;
using testing::Not;

class EditorForm : public SessionFixture {
 protected:
  void TearDown() override {
    editor.reset();
    SessionFixture::TearDown();
  }
  void invent() { editor.emplace(*session, MaterialDraft::create(controller())); }
  void show(MaterialId shown) { editor.emplace(*session, MaterialDraft::edit(controller(), shown)); }

  std::optional<MaterialEditor> editor;
  bool over = false;
  DummyPanel pages{[this](Form& form) { editor->list_pages(form); }};
  DummyPanel fields{[this](Form& form) { over = editor->list_fields(form); }};
  DummyPanel buttons{[this](Form& form) { over = editor->list_buttons(form); }};
  DummyPanel answers{[this](Form& form) {
    if (editor->question().value().list_answers(form)) editor->question().reset();
  }};
};

TEST_F(EditorForm, ListingChangesNoShippedMaterial) {
  for (const Material& shipped : table().set().materials) {
    show(id(shipped.name.c_str()));
    for (const std::string& page : pages.labels("button")) {
      pages.press(page);
      EXPECT_FALSE(fields.all("group").empty());
      ASSERT_EQ(editor->material(), shipped) << shipped.name << ", " << page;
    }
  }
}

TEST_F(EditorForm, EachKindOfFieldReachesTheWorld) {
  invent();
  fields.edit("text", "Name", "Goo");
  fields.edit("color", "First shade", "7");
  fields.edit("number", "Emission", "9000");
  fields.edit("toggle", "Fade with age");
  EXPECT_EQ(fields.find("toggle", "Fade with age").value, "on");
  pages.press("Heat");
  fields.edit("slider", "Temperature", "0");
  buttons.press("Done");
  EXPECT_TRUE(over);
  EXPECT_EQ(material("Goo").color_min.red, 7);
  EXPECT_EQ(material("Goo").emission, 255);
  EXPECT_EQ(material("Goo").heat.temperature, kColdest);
}

TEST_F(EditorForm, AThresholdLastsAsLongAsItHasAnOutcome) {
  invent();
  pages.press("Heat");
  EXPECT_THAT(fields.labels("number"), Not(Contains("Changes at")));
  fields.edit("toggle", "When heated");
  fields.edit("number", "Changes at", "60");
  fields.edit("choice", "Material", "Water");
  EXPECT_EQ(editor->material().heat.above.temperature, 60);
  EXPECT_EQ(editor->material().heat.above.becomes.at(0).material, "Water");
  fields.press("Remove the outcome");
  EXPECT_EQ(editor->material().heat.above, Threshold{});
}

TEST_F(EditorForm, ReactionsAreAddedReorderedAndRemoved) {
  invent();
  pages.press("Reactions");
  fields.press("Add a reaction");
  fields.edit("choice", "Target", "Lava");
  fields.press("Add a reaction");
  fields.press("Try it later");
  const std::vector<Reaction>& reactions = editor->material().reactions;
  EXPECT_EQ(reactions.at(1).target, "Lava");
  fields.press("Remove the reaction");
  ASSERT_EQ(reactions.size(), 1U);
  EXPECT_EQ(reactions[0].target, "Lava");
  fields.edit("choice", "Reacts with", "Tag");
  EXPECT_EQ(fields.find("choice", "Target").names, table().set().tags);
}

TEST_F(EditorForm, AProblemMarksItsPageAndBarsDone) {
  invent();
  fields.edit("text", "Name", "");
  EXPECT_TRUE(pages.find("button", "Name and look").control.is("error"));
  EXPECT_FALSE(pages.find("button", "Heat").control.is("error"));
  EXPECT_FALSE(buttons.find("button", "Done").control.enabled);
}

TEST_F(EditorForm, ACoreMaterialIsAmendedUnderItsOwnName) {
  show(id("Water"));
  EXPECT_FALSE(fields.find("text", "Name").control.enabled);
  fields.edit("number", "Emission", "40");
  buttons.press("Done");
  EXPECT_EQ(material("Water").emission, 40);
  EXPECT_EQ(table().set().amended.at(0).emission, 0);
}

TEST_F(EditorForm, ACreatureIsMadeWithATagOfItsOwn) {
  invent();
  pages.press("Tags");
  fields.edit("text", "New tag", "WET");
  EXPECT_FALSE(fields.find("button", "Add the tag").control.enabled);
  fields.edit("text", "New tag", " tasty ");
  fields.press("Add the tag");
  pages.press("Life");
  EXPECT_THAT(fields.labels("number"), testing::IsEmpty());
  fields.edit("choice", "Creature", "Swims");
  fields.press("Add a food");
  fields.edit("choice", "Chosen by", "Tag");
  fields.edit("choice", "Food", "tasty");
  EXPECT_THAT(fields.labels("choice"), Not(testing::AnyOf(Contains("Young"), Contains("Grows a stem of"))));
  fields.edit("text", "Breeding", "0,25");
  fields.edit("choice", "Young", "Seed");
  EXPECT_EQ(buttons.all("note").at(0).control.style, "");
  buttons.press("Done");
  EXPECT_EQ(material("New material").creature, (Creature{.gait = Gait::kSwim,
                                                         .habitat = {"Water"},
                                                         .eats = {{TargetType::kTag, "tasty"}},
                                                         .breed_chance = 0.25,
                                                         .young = "Seed"}));
  EXPECT_FALSE(material("New material").movement.can_fall);
}

TEST_F(EditorForm, APartShowsOnlyTheFieldsOfItsRole) {
  invent();
  pages.press("Machine");
  EXPECT_THAT(fields.labels("group"), Not(testing::AnyOf(Contains("Lets through"), Contains("Plays"))));
  fields.edit("choice", "Role in a circuit", "Heat sensor");
  EXPECT_EQ(fields.find("text", "Live above").value, "100");
  fields.edit("choice", "Role in a circuit", "Clock");
  EXPECT_THAT(fields.labels("text"), testing::ElementsAre("Beats"));
  fields.edit("slider", "Beats", "0");
  fields.edit("toggle", "Colour while live");
  fields.edit("choice", "Plays", "Drum");
  fields.press("Add a key");
  fields.press("Gases");
  fields.press("Left");
  buttons.press("Done");
  const Material& part = material("New material");
  EXPECT_EQ(std::tuple(part.electric.beats, part.electric.above, part.electric.note.midi_keys.size()),
            std::tuple(0.125, std::nullopt, 1U));
  EXPECT_TRUE(part.electric.color);
  EXPECT_EQ(part.passes, (Passage{kGases, kSideLeft}));
}

TEST_F(EditorForm, AReactionTakesAnythingOnSomeSidesAndCopies) {
  invent();
  pages.press("Reactions");
  fields.press("Add a reaction");
  fields.edit("choice", "Reacts with", "Anything");
  EXPECT_THAT(fields.labels("choice"), Not(testing::AnyOf(Contains("Target"), Contains("Current"))));
  for (const char* side : {"Up", "Down", "Left", "Right"}) fields.press(side);
  fields.edit("toggle", "Only above");
  fields.edit("text", "Chance", "0.05");
  fields.edit("choice", "Material", "Same as this cell");
  buttons.press("Done");
  EXPECT_EQ(material("New material").reactions.at(0), (Reaction{TargetType::kAny,
                                                                "",
                                                                0.05,
                                                                ScanSample::kFirstToReact,
                                                                false,
                                                                {},
                                                                {{"", 1, LifespanBase::kInitial, CopyOf::kSelf}},
                                                                kSideRight,
                                                                100}));
}

TEST_F(EditorForm, TheTrialOfATipShowsItsStem) {
  invent();
  pages.press("Life");
  fields.edit("choice", "Grows a stem of", "Glow");
  EXPECT_FALSE(editor->run_trial(0)->degrees(id("Glow")));
  for (int frame = 0; frame < 10; ++frame) static_cast<void>(editor->run_trial(0.1F));
  EXPECT_TRUE(editor->run_trial(0)->degrees(id("Glow")));
}

TEST_F(EditorForm, TheTrialOfAPartTurnsALampOnAndOff) {
  for (const char* part : {"Clock", "Switch", "Heat Sensor", "Touch Sensor", "And Gate", "Not Gate", "Metal"}) {
    show(id(part));
    pages.press("Machine");
    int lit = 0;
    constexpr int kFrames = 39;
    for (int frame = 0; frame < kFrames; ++frame) {
      lit += editor->run_trial(0.1F)->cells().at(MaterialTrial::kSide - 4, 36)->red > 200 ? 1 : 0;
    }
    EXPECT_TRUE(lit > 2 && lit < kFrames - 2) << part << " lit it in " << lit << " frames";
  }
}

TEST_F(EditorForm, ACopyOfACoreMaterialCanBeEdited) {
  show(id("Lava"));
  buttons.press("Edit a copy");
  fields.edit("text", "Name", "Magma 2");
  buttons.press("Done");
  EXPECT_EQ(material("Magma 2").emission, material("Lava").emission);
}

TEST_F(EditorForm, ChangesAreDiscardedOnlyWhenThePlayerAgrees) {
  const std::uint64_t before = hash();
  invent();
  fields.edit("text", "Name", "Goo");
  editor->apply();
  buttons.press("Cancel");
  EXPECT_FALSE(over);
  answers.press("Keep editing");
  EXPECT_FALSE(editor->discarded());
  EXPECT_TRUE(table().find("Goo"));

  EXPECT_FALSE(editor->ask_to_close());
  answers.press("Discard");
  EXPECT_TRUE(editor->discarded());
  EXPECT_FALSE(table().find("Goo"));
  EXPECT_EQ(hash(), before);
}

TEST_F(EditorForm, OneThatWasSetAsideComesBack) {
  make("Goo");
  library().remove(id("Goo"));
  invent();
  pages.press("Set aside");
  fields.press("Bring back");
  EXPECT_TRUE(over);
  EXPECT_TRUE(table().find("Goo"));
}

TEST_F(EditorForm, StrengthIsOfferedOnlyToASolidAndDebrisOnlyWithIt) {
  show(id("Brick"));
  buttons.press("Edit a copy");
  pages.press("Movement");
  fields.edit("number", "Mass", "920");
  fields.edit("number", "Strength", "12");
  fields.edit("choice", "Breaks into", "Snow");
  editor->apply();
  const Material& copy = material("Brick copy");
  EXPECT_EQ(std::tuple(copy.mass, copy.strength, copy.debris), std::tuple(0.92, 12, "Snow"));

  fields.edit("toggle", "Moves");
  EXPECT_EQ(std::pair(editor->material().strength + 0, editor->material().debris), std::pair(0, std::string()));
  EXPECT_THAT(fields.labels("number"), testing::AllOf(Contains("Mass"), Not(Contains("Strength"))));
  EXPECT_THAT(fields.labels("choice"), Not(Contains("Breaks into")));
}

TEST_F(EditorForm, DragIsOfferedOnlyToWhatIsLooseAndGasOnlyToWhatIsNoGas) {
  show(id("Coal"));
  buttons.press("Edit a copy");
  pages.press("Heat");
  fields.edit("number", "Gas given off", "9");
  fields.edit("choice", "Without air", "Ash");
  pages.press("Movement");
  fields.edit("number", "Drag", "25");
  editor->apply();
  const Material& copy = material("Coal copy");
  EXPECT_EQ(std::tuple(copy.movement.drag, copy.gas, copy.smothered), std::tuple(25, 9, "Ash"));

  fields.edit("toggle", "Moves");
  EXPECT_EQ(editor->material().movement.drag, 0);
  EXPECT_THAT(fields.labels("number"), Not(Contains("Drag")));
  fields.edit("toggle", "Fluid");
  pages.press("Heat");
  EXPECT_EQ(editor->material().gas, 0);
  EXPECT_THAT(fields.labels("number"), Not(Contains("Gas given off")));
}

TEST_F(EditorForm, InertiaIsOfferedOnlyToALiquidThatFalls) {
  invent();
  pages.press("Movement");
  EXPECT_THAT(fields.labels("toggle"), Not(Contains("Inertia")));
  for (const char* flag : {"Moves", "Fluid", "Liquid"}) {
    if (fields.find("toggle", flag).value == "off") fields.edit("toggle", flag);
  }
  fields.edit("toggle", "Inertia");
  EXPECT_TRUE(editor->material().movement.inertia);
  fields.edit("toggle", "Fluid");
  EXPECT_THAT(fields.labels("toggle"), Not(Contains("Inertia")));
  EXPECT_FALSE(editor->material().movement.inertia);
}

}  // namespace
}  // namespace talus
