#include "app/ui/icons.hpp"

namespace talus::ui {

std::string_view drawing_of(Icon icon) {
  switch (icon) {
    case Icon::kNone:
      return "";
    case Icon::kCut:
      return "O6.5 17.5 3 O17.5 17.5 3 L8.3 15 17.5 3S L15.7 15 6.5 3S";
    case Icon::kLine:
      return "L5 19 19 5S D5 19 2.4 D19 5 2.4";
    case Icon::kRectangle:
      return "R3 5 21 19 2";
    case Icon::kFill:
      return "L10 4 18 12 10 20 2.5 12.5Z L3 12.5 17.5 12.5 10 20F L7.5 1.5 10 4S D20.5 19 2.2 L20.5 14.5 22.5 18.2 "
             "18.5 18.2F";
    case Icon::kReplace:
      return "L4 8 19 8S L15 4 19 8 15 12S L20 16 5 16S L9 12 5 16 9 20S";
    case Icon::kRoller:
      return "B3 3 17 9 1.5 L17 6 20.5 6 20.5 12.5 11 12.5 11 15S R9 15 13 21.5 1";
    case Icon::kSign:
      return "R3 3.5 21 15 2 L7.5 7.5 16.5 7.5S L7.5 11 13.5 11S L12 15 12 21.5S";
    case Icon::kEdges:
      return "L15 7.5 15 4 3.5 4 3.5 20 15 20 15 16.5S L9 12 21 12S L18 8.5 21.5 12 18 15.5S";
    case Icon::kFlame:
      return "L11.5 2.5 13.2 6 16.6 9.4 A12 14.5 7 -25 200 L7.2 9.2 9.2 11.6 10.8 8Z D12 16.2 2.3";
    case Icon::kSnowflake:
      return "L12 2 12 22S L3.3 7 20.7 17S L20.7 7 3.3 17S L9 3.6 12 6.4 15 3.6S L9 20.4 12 17.6 15 20.4S L3.2 10.4 "
             "7.2 "
             "9.2 6.2 5.2S L20.8 13.6 16.8 14.8 17.8 18.8S L20.8 10.4 16.8 9.2 17.8 5.2S L3.2 13.6 7.2 14.8 6.2 18.8S";
    case Icon::kThermometer:
      return "A10 5 2.6 180 360 A10 17.2 4.6 -55 235Z D10 17.2 2.1 L16.5 5 20.5 5S L16.5 9.5 20.5 9.5S";
    case Icon::kWhirl:
      return "A12.5 12.5 2.2 0 180 A14.7 12.5 4.4 180 360 A12 12.5 7.1 0 180 A14.2 12.5 9.3 180 290S";
    case Icon::kWaves:
      return "A7.5 10.5 6 221 319 A16.5 2.6 6 139 41S A7.5 16 6 221 319 A16.5 8.1 6 139 41S A7.5 21.5 6 221 319 A16.5 "
             "13.6 6 139 41S";
    case Icon::kEyedropper:
      return "L13 7.5 4.5 16 3.5 20.5 8 19.5 16.5 11S L11 5.5 18.5 13S L13.2 7.2 16.6 3.8 20.2 7.4 16.8 10.8F D18.4 "
             "5.6 2.6";
    case Icon::kSelect:
      return "L4 8 4 4 8 4S L16 4 20 4 20 8S L20 16 20 20 16 20S L8 20 4 20 4 16S L10.5 4 13.5 4S L10.5 20 13.5 20S L4 "
             "10.5 4 13.5S L20 10.5 20 13.5S";
    case Icon::kPaste:
      return "R5 5 19 21 2 B8.5 2.5 15.5 7.5 1.5 L9 12 15 12S L9 16 13 16S";
    case Icon::kTurnLeft:
      return "R9 11 21 21 1.5 A12 12 8.5 195 290S L2 5.5 3.8 10 8.3 8.2S";
    case Icon::kTurnRight:
      return "R3 11 15 21 1.5 A12 12 8.5 250 345S L22 5.5 20.2 10 15.7 8.2S";
    case Icon::kFlipAcross:
      return "L12 2.5 12 21.5S L8.5 6 8.5 18 2 18F L15.5 6 15.5 18 22 18Z";
    case Icon::kFlipDown:
      return "L2.5 12 21.5 12S L6 8.5 18 8.5 6 2F L6 15.5 18 15.5 6 22Z";
    case Icon::kStamp:
      return "O12 6 3.5 L12 9.5 12 13.5S B4 13 20 18 1.5 L5 21.2 19 21.2S";
    case Icon::kResize:
      return "R3 3 21 21 2 R3 12 12 21 1.5 L13 11 17.5 6.5S L13.5 6.5 17.5 6.5 17.5 10.5S";
    case Icon::kCopy:
      return "R9 9 21 21 2 L5.5 15 3 15 3 3 15 3 15 5.5S";
    case Icon::kEraser:
      return "L14 4 21 11 12 20 7 20 2.5 15.5Z L8 10 15 17S L12 20 21 20S";
    case Icon::kRoundTip:
      return "D12 12 7";
    case Icon::kSquareTip:
      return "B5.5 5.5 18.5 18.5 1.5";
    case Icon::kMove:
      return "L12 3 12 21S L3 12 21 12S L9 5.5 12 2.5 15 5.5S L9 18.5 12 21.5 15 18.5S L5.5 9 2.5 12 5.5 15S L18.5 9 "
             "21.5 12 18.5 15S";
    case Icon::kBack:
      return "L15 6 9 12 15 18S";
    case Icon::kForward:
      return "L9 6 15 12 9 18S";
    case Icon::kToEnd:
      return "L6.5 6 12.5 12 6.5 18S L17 5.5 17 18.5S";
    case Icon::kSliders:
      return "L3.5 7.5 12.5 7.5S O15.5 7.5 2.6 L18.5 7.5 20.5 7.5S L3.5 16.5 5.5 16.5S O8.5 16.5 2.6 L11.5 16.5 20.5 "
             "16.5S";
    case Icon::kPlay:
      return "L7 4 20.5 12 7 20F";
    case Icon::kPause:
      return "B6 4.5 10.5 19.5 1 B13.5 4.5 18 19.5 1";
    case Icon::kStepBack:
      return "L19 5 19 19 8.5 12F B4.5 5 7.5 19 1";
    case Icon::kStepForward:
      return "L5 5 15.5 12 5 19F B16.5 5 19.5 19 1";
    case Icon::kReset:
      return "L4 9 A12 12 8 -145 170S L4 3.5 4 9 9.5 9S";
    case Icon::kReload:
      return "A12 12 8 -170 -35 L20 9S L20 3.5 20 9 14.5 9S A12 12 8 10 145 L4 15S L4 20.5 4 15 9.5 15S";
    case Icon::kUndo:
      return "L4 9 A14.5 14.5 5.5 -90 90 L10 20S L9 4 4 9 9 14S";
    case Icon::kRedo:
      return "L14 20 A9.5 14.5 5.5 90 270 L20 9S L15 4 20 9 15 14S";
    case Icon::kMenu:
      return "L4 6 20 6S L4 12 20 12S L4 18 20 18S";
    case Icon::kFile:
      return "L5 3 14 3 19 8 19 21 5 21Z L13.5 3 13.5 8.5 19 8.5S";
    case Icon::kFolder:
      return "L3 5 9 5 11.5 8 21 8 21 19 3 19Z";
    case Icon::kSave:
      return "L4 4 16 4 20 8 20 20 4 20Z L8 4 8 8.5 14 8.5S L8 20 8 13.5 16 13.5 16 20S";
    case Icon::kImport:
      return "L12 3 12 15S L7.5 10.5 12 15 16.5 10.5S L4 15 4 20 20 20 20 15S";
    case Icon::kCamera:
      return "L3 7.5 7.5 7.5 9.5 4.5 14.5 4.5 16.5 7.5 21 7.5 21 19.5 3 19.5Z O12 13 3.2";
    case Icon::kFilm:
      return "R2.5 6 15.5 18 2 L15.5 10.5 21.5 7.5 21.5 16.5 15.5 13.5S";
    case Icon::kScenarios:
      return "R4 4 10.5 10.5 1.5 R13.5 4 20 10.5 1.5 R4 13.5 10.5 20 1.5 R13.5 13.5 20 20 1.5";
    case Icon::kNewWorld:
      return "R3.5 3.5 20.5 20.5 3 L12 8 12 16S L8 12 16 12S";
    case Icon::kQuit:
      return "A12 13 8 -50 230S L12 3 12 12S";
    case Icon::kPlus:
      return "L12 5 12 19S L5 12 19 12S";
    case Icon::kMinus:
      return "L5 12 19 12S";
    case Icon::kClose:
      return "L6 6 18 18S L18 6 6 18S";
    case Icon::kCheck:
      return "L4.5 12.5 9.5 17.5 19.5 7S";
    case Icon::kDown:
      return "L6 9 12 15 18 9S";
    case Icon::kUp:
      return "L6 15 12 9 18 15S";
    case Icon::kEdit:
      return "L16 3.5 20.5 8 9 19.5 3.5 20.5 4.5 15Z L13.5 6 18 10.5S";
    case Icon::kTrash:
      return "L3.5 6.5 20.5 6.5S L6 6.5 7 21 17 21 18 6.5S L9 6.5 9 3 15 3 15 6.5S L10.2 10.5 10.2 17S L13.8 10.5 13.8 "
             "17S";
    case Icon::kLock:
      return "R5 11 19 21 2 L8 11 A12 7.5 4 180 360 L16 11S";
    case Icon::kSearch:
      return "O10.5 10.5 6.5 L15.5 15.5 20.5 20.5S";
    case Icon::kFit:
      return "L3 9 3 4 8 4S L16 4 21 4 21 9S L21 15 21 20 16 20S L8 20 3 20 3 15S B8 9 16 15 1";
    case Icon::kFullScreen:
      return "L14 4 20 4 20 10S L20 4 14 10S L10 20 4 20 4 14S L4 20 10 14S";
    case Icon::kGlow:
      return "D12 12 4.2 L12 2 12 5S L12 19 12 22S L2 12 5 12S L19 12 22 12S L5 5 7 7S L17 17 19 19S L19 5 17 7S L5 19 "
             "7 17S";
    case Icon::kContrast:
      return "O12 12 8.5 A12 12 8.5 -90 90F";
    case Icon::kVignette:
      return "R2.5 4.5 21.5 19.5 3 O12 12 3.8";
    case Icon::kChunks:
      return "R3.5 3.5 20.5 20.5 2 L9.2 3.5 9.2 20.5S L14.8 3.5 14.8 20.5S L3.5 9.2 20.5 9.2S L3.5 14.8 20.5 14.8S";
    case Icon::kTimings:
      return "O12 13.5 7.5 L12 13.5 15 10S L9.5 2.5 14.5 2.5S L12 2.5 12 6S";
    case Icon::kSound:
      return "L3 9 7 9 12 4.5 12 19.5 7 15 3 15Z A12 12 4.8 -42 42S A12 12 9 -46 46S";
    case Icon::kMuted:
      return "L3 9 7 9 12 4.5 12 19.5 7 15 3 15Z L16 9 22 15S L22 9 16 15S";
    case Icon::kRecord:
      return "O12 12 9 D12 12 5";
    case Icon::kChip:
      return "R6 6 18 18 2 L10.2 10.2 13.8 10.2 13.8 13.8 10.2 13.8F L9.5 2.5 9.5 6S L14.5 2.5 14.5 6S "
             "L9.5 18 9.5 21.5S L14.5 18 14.5 21.5S L2.5 9.5 6 9.5S L2.5 14.5 6 14.5S "
             "L18 9.5 21.5 9.5S L18 14.5 21.5 14.5S";
    case Icon::kTheme:
      return "O12 12 9 D8 10.5 1.7 D12 7.5 1.7 D16 10.5 1.7 D10 15.5 1.7";
    case Icon::kHelp:
      return "O12 12 9.2 A12 9.8 2.8 -175 60 L12 13 12 14.2S D12 17 1.2";
    case Icon::kWarning:
      return "L12 3.5 21.5 20 2.5 20Z L12 9.5 12 14.2S D12 17 1.2";
    case Icon::kError:
      return "O12 12 9.2 L12 7 12 13.2S D12 16.5 1.3";
    case Icon::kSand:
      return "L2.5 20.5 12 9.5 21.5 20.5F D12 6 1.4 D12 2.2 1.2";
    case Icon::kParticles:
      return "D8 15.5 5 D17.5 6.5 3.2 D18.5 17.5 2.2 D7.5 5 1.8";
    case Icon::kPuzzle:
      return "B1.5 3 8 9.5 1 B8.8 3 15.2 9.5 1 B16 3 22.5 9.5 1 B8.8 10.3 15.2 16.8 1 D12 19.4 1.3 D8.4 21.6 1.3 D15.6 "
             "21.6 1.3";
    case Icon::kBurst:
      return "D12 12 2.6 D12 3.5 1.8 D12 20.5 1.8 D4.6 7.8 1.8 D19.4 7.8 1.8 D4.6 16.2 1.8 D19.4 16.2 1.8";
    case Icon::kComet:
      return "D16 16 4.6 L3 3 10.5 10.5S L10 3.5 15 8.5S L3.5 10 8.5 15S";
    case Icon::kExplosion:
      return "L12 2 14.2 8 20.5 5 17.2 11 22 14.5 16 15.5 16.5 21.5 12 17.4 7 21.5 8 15.2 2 13.5 7.2 10.6 4 4.8 9.8 "
             "7.8Z";
    case Icon::kMagnet:
      return "L4 3.5 9.2 3.5 A12 12.5 2.8 180 0 L14.8 3.5 20 3.5 A12 12.5 8 0 180Z L4 8 9.2 8S L14.8 8 20 8S";
    case Icon::kAttractor:
      return "O12 12 3 L9 2.5 12 5.5 15 2.5S L9 21.5 12 18.5 15 21.5S L2.5 9 5.5 12 2.5 15S L21.5 9 18.5 12 21.5 15S";
    case Icon::kRepeller:
      return "O12 12 3 L9 5.5 12 2.5 15 5.5S L9 18.5 12 21.5 15 18.5S L5.5 9 2.5 12 5.5 15S L18.5 9 21.5 12 18.5 15S";
    case Icon::kWall:
      return "L2.5 11 9 19.5 21.5 15.5S D13 8 3";
    case Icon::kEmitter:
      return "O7 17 4.2 L10 14 13.5 10.5S D16.6 7.4 1.8 D20.8 3.2 1.8";
    case Icon::kArrow:
      return "L5.5 3 19.5 12.5 12.5 14 8.5 20.5Z";
    case Icon::kHand:
      return "L7.5 14.5 7.5 5S L11.5 11 11.5 2.8S L15.5 11 15.5 4S L19.5 7.5 A13.2 15.2 6.3 0 140 L3.2 12.5S";
    case Icon::kLoosen:
      return "L2.5 3 2.5 10 8 10 11 6.5 9.5 3Z L14.5 9.5 22 14 17.5 21.5 10 17Z L15 2.5 15 5.5S L19.5 4.5 19.5 8S";
    case Icon::kPin:
      return "L7.5 3 16.5 3S L9.3 3 9.3 9.5 5.5 14.5 18.5 14.5 14.7 9.5 14.7 3S L12 14.5 12 22S";
    case Icon::kHinge:
      return "O7 17 4.2 D7 17 1.3 L11.2 17 22 17S L9.4 13.5 16.5 3.5S A7 17 12 -36 -17S";
    case Icon::kMotor:
      return "O12 12 6.3 D12 12 2 L12 2.3 12 5.5S L12 18.5 12 21.7S L2.3 12 5.5 12S L18.5 12 21.7 12S L5.1 5.1 7.4 "
             "7.4S "
             "L16.6 16.6 18.9 18.9S L18.9 5.1 16.6 7.4S L5.1 18.9 7.4 16.6S";
    case Icon::kRope:
      return "D4 5 2.6 D20 7.5 2.6 L4 5 5.2 11.5 A12 13.5 6.2 165 20 L20 7.5S";
    case Icon::kLoose:
      return "L9.5 8 19.5 11.5 16 21.5 6 18Z L6.5 2.5 6.5 7S L12 1.8 12 4.8S L17.5 3 17.5 7S";
    case Icon::kBrush:
      return "L20.5 3.5 12 12S L9.5 11.5 12.5 14.5 10.5 19.5 3 21 5.5 14F";
    case Icon::kWind:
      return "L2.5 9 A11.5 6 3 90 -160S L2.5 13 A18 9.8 3.2 90 -140S L2.5 17 A14 19.6 2.6 -90 160S";
    case Icon::kPressure:
      return "D12 12 2.6 L7.8 7.8 3.5 3.5S L3.5 8.5 3.5 3.5 8.5 3.5S L16.2 7.8 20.5 3.5S L15.5 3.5 20.5 3.5 20.5 8.5S "
             "L7.8 16.2 3.5 20.5S L3.5 15.5 3.5 20.5 8.5 20.5S L16.2 16.2 20.5 20.5S L15.5 20.5 20.5 20.5 20.5 15.5S";
    case Icon::kVacuum:
      return "L3 3 9 9S L4 9 9 9 9 4S L21 3 15 9S L20 9 15 9 15 4S L3 21 9 15S L4 15 9 15 9 20S L21 21 15 15S "
             "L20 15 15 15 15 20S";
    case Icon::kFan:
      return "O12 12 10 L12 12 9.6 6.6 12 4.8 14.8 6.6F L12 12 17.9 12.6 18.2 15.6 15.3 17.1F "
             "L12 12 8.5 16.8 5.8 15.6 5.9 12.3F D12 12 1.8";
    case Icon::kSpawner:
      return "L3.5 3.5 20.5 3.5 15 11 9 11Z D12 15 1.5 D8.5 18 1.5 D15.5 18.5 1.5 D12 21.2 1.5";
    case Icon::kCurrent:
      return "L2.5 4.5 21.5 4.5S L2.5 19.5 21.5 19.5S L6 8.5 10 12 6 15.5S L14 8.5 18 12 14 15.5S";
    case Icon::kGauge:
      return "A12 13.5 9.5 140 400Z L12 14.5 16 8.8S D12 14.5 2";
    case Icon::kPanel:
      return "R2.5 4 21.5 20 2.5 L14.5 4 14.5 20S L17 8.5 19 8.5S L17 12 19 12S";
    case Icon::kHud:
      return "R2.5 4 21.5 20 2.5 L6.5 8.5 13 8.5S L6.5 12 11 12S";
  }
  return "";
}

}  // namespace talus::ui
