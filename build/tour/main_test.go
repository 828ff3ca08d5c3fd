//go:build e2e

// Package tour takes the real game through every screen, by keyboard and by gamepad. In the
// pseudo-language, it fails on text that is untranslated, clipped or overlapping.
//
//	build/sandbox go test -tags e2e -count 1 ./build/tour
//
// To cover a new screen, open it in one of the tourSteps, or add a step.
package tour

import (
	"flag"
	"image"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"altair/build/internal/uidriver"
)

var display *uidriver.Display

func TestMain(m *testing.M) {
	// The tour turns voice chat on, which must not open a real microphone.
	if err := os.Setenv("PULSE_SERVER", "unix:"+os.DevNull); err != nil {
		log.Fatal(err)
	}
	if err := uidriver.Run(func(s *uidriver.Display) { display = s; m.Run() }); err != nil {
		log.Fatal(err)
	}
}

// tourSteps each begin and end at the title.
var tourSteps = []func(*tester){
	(*tester).changeSettings,
	(*tester).visitCodex,
	(*tester).visitShop,
	(*tester).tryLockedOptions,
	(*tester).pickStage,
	(*tester).playSolo,
	(*tester).continueAndDiscardRun,
	(*tester).playPractice,
	(*tester).hostLobby,
	(*tester).failToJoin,
	(*tester).joinFriend,
	(*tester).moderateLobby,
	(*tester).removeFriend,
	(*tester).visitHistory,
}

var shots = flag.String("shots", "", "a folder in which to save the frames that the tour checks")

func TestEveryScreenByKeyboard(t *testing.T) { runTour(t, "en", image.Pt(1280, 720), useKeyboard) }

func TestEveryScreenFitsALongerLanguageByKeyboard(t *testing.T) {
	runTour(t, "en-XA", image.Pt(1280, 720), useKeyboard)
}

func TestEveryScreenFitsALongerLanguageByGamepad(t *testing.T) {
	runTour(t, "en-XA", image.Pt(960, 540), useGamepad)
}

func useKeyboard(game *uidriver.Game) inputDevice { return keyboard{game} }

func useGamepad(game *uidriver.Game) inputDevice {
	game.PlugPad()
	return gamepad{game}
}

func runTour(t *testing.T, language string, size image.Point, newDevice func(*uidriver.Game) inputDevice) {
	t.Parallel()
	game := launchGame(t, "--lan", "--class", "knight", "--status", "100ms", "--rules", "testdata/one-card", "--language", language)
	game.Resize(size)
	player := &tester{T: t, game: game, inputDevice: newDevice(game), seen: map[string]bool{}}
	defer player.checkLoggedText()
	player.expectScreen("title")
	for _, step := range tourSteps {
		step(player)
		game.AwaitScreen("title")
	}
	player.choose("Quit")
	game.RunUntil("it has quit", game.HasQuit)

	for _, screen := range screensInSource(t) {
		if !player.seen[screen] {
			t.Errorf("the tour never saw the %s screen", screen)
		}
	}
}

// launchGame runs a copy of the game until the test ends.
func launchGame(t *testing.T, args ...string) *uidriver.Game {
	game := display.StartGame(uidriver.Options{Args: args, Profile: veteranProfile(), Size: image.Pt(640, 360), Fatal: func(err error) { t.Fatal(err) }})
	t.Cleanup(game.Close)
	return game
}

// screensInSource finds the name that each screen gives itself.
func screensInSource(t *testing.T) (names []string) {
	naming := regexp.MustCompile(`(?m)^func \(.+\) Name\(\) string +\{ return "(.+)" \}`)
	err := filepath.WalkDir("../../ui", func(path string, _ fs.DirEntry, err error) error {
		if isTest, _ := filepath.Match("*_test.go", filepath.Base(path)); err != nil || isTest || filepath.Ext(path) != ".go" {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range naming.FindAllSubmatch(source, -1) {
			names = append(names, string(match[1]))
		}
		return err
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found no screens in the source: %v", err)
	}
	return names
}
