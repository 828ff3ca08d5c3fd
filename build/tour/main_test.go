//go:build e2e

// Package tour takes the real game through every screen, once by keyboard and once by gamepad.
//
//	build/sandbox go test -tags e2e -count 1 ./build/tour
//
// A new screen needs a visit in one of the stops, or a stop of its own in the list below.
package tour

import (
	"image"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"altair/build/internal/uidriver"
)

var stage *uidriver.Stage

func TestMain(m *testing.M) {
	// The tour turns voice chat on, which must not open a real microphone.
	if err := os.Setenv("PULSE_SERVER", "unix:"+os.DevNull); err != nil {
		log.Fatal(err)
	}
	if err := uidriver.Run(func(s *uidriver.Stage) { stage = s; m.Run() }); err != nil {
		log.Fatal(err)
	}
}

// stops each begin and end at the title.
var stops = []func(*tourist){
	(*tourist).changeSettings,
	(*tourist).readCodex,
	(*tourist).goShopping,
	(*tourist).meetLocks,
	(*tourist).playAlone,
	(*tourist).practise,
	(*tourist).host,
	(*tourist).failToJoin,
	(*tourist).joinFriend,
	(*tourist).lead,
	(*tourist).dropFriend,
	(*tourist).readHistory,
}

func TestEveryScreenByKeyboard(t *testing.T) {
	tour(t, func(game *uidriver.Game) hands { return keyboard{game} })
}

func TestEveryScreenByGamepad(t *testing.T) {
	tour(t, func(game *uidriver.Game) hands {
		game.PlugPad()
		return gamepad{game}
	})
}

func tour(t *testing.T, takeUp func(*uidriver.Game) hands) {
	t.Parallel()
	game := open(t, "--lan", "--class", "knight", "--status", "100ms", "--rules", "testdata/one-card")
	visitor := &tourist{T: t, game: game, hands: takeUp(game), seen: map[string]bool{}}
	visitor.sees("title")
	for _, stop := range stops {
		stop(visitor)
		game.AwaitScreen("title")
	}
	visitor.choose("Quit")
	game.Until("it has quit", game.HasQuit)

	for _, screen := range screensInSource(t) {
		if !visitor.seen[screen] {
			t.Errorf("the tour never saw the %s screen", screen)
		}
	}
}

// open runs a copy of the game until the test ends.
func open(t *testing.T, args ...string) *uidriver.Game {
	game := stage.Open(uidriver.Launch{Args: args, Profile: veteran(), Size: image.Pt(640, 360), Fatal: func(err error) { t.Fatal(err) }})
	t.Cleanup(game.Close)
	return game
}

// screensInSource finds the name that each screen and sheet gives itself.
func screensInSource(t *testing.T) (names []string) {
	naming := regexp.MustCompile(`(?m)^func \(.+\) [nN]ame\(\) string +\{ return "(.+)" \}`)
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
