package main

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/build/internal/uidriver"
)

// scene is one launch of the game, and the pictures taken of it.
type scene struct {
	name    string
	capture func(*recorder)
}

var scenes = []scene{
	{"menus", (*recorder).captureMenus},
	{"lobby", (*recorder).captureLobby},
	{"boss", (*recorder).captureBoss},
	{"cards", (*recorder).captureCards},
	{"horde", (*recorder).captureHorde},
	{"swarm", (*recorder).captureSwarm},
	{"types", (*recorder).captureGameTypes},
	{"clip", (*recorder).captureClip},
	{"results", (*recorder).captureResults},
}

func chooseScenes(names []string) (chosen []scene, err error) {
	if len(names) == 0 {
		return scenes, nil
	}
	for _, name := range names {
		place := slices.IndexFunc(scenes, func(r scene) bool { return r.name == name })
		if place < 0 {
			return nil, fmt.Errorf("there is no scene called %q", name)
		}
		chosen = append(chosen, scenes[place])
	}
	return chosen, nil
}

func (r *recorder) captureMenus() {
	// Show the default settings.
	game := r.StartGame(uidriver.Options{Args: []string{"--lan", "--name", "Ann", "--class", "knight"}, Size: screenshotSize})
	defer game.Close()
	r.saveScreenshot(game, "title")

	pressButton(game, "Codex")
	game.PressKey(ebiten.KeyE)
	r.saveScreenshot(game, "codex")
	game.PressKey(ebiten.KeyEscape)

	pressButton(game, "Settings")
	game.PressKey(ebiten.KeyE)
	r.saveScreenshot(game, "settings")
}

func (r *recorder) captureLobby() {
	host := r.launchGame(screenshotSize, "host", "--lan", "--name", "Ann", "--class", "knight")
	defer host.Close()
	code := host.AwaitLog(`"code":"([^"]+)"`)[1]
	for _, friend := range []struct{ name, class string }{{"Борис", "arcanist"}, {"Cleo", "ranger"}, {"大輔", "knight"}} {
		guest := r.launchGame(clipSize, "join", code, "--lan", "--name", friend.name, "--class", friend.class)
		defer guest.Close()
		guest.AwaitScreen("lobby")
		pressButton(guest, "Ready")
	}
	host.RunFor(8 * time.Second) // until the join notices have gone
	r.saveScreenshot(host, "lobby")
}

func (r *recorder) captureBoss() {
	game := r.startPracticeRun(screenshotSize, "15:00", "--bot", "--class", "knight", "--seed", "3")
	defer game.Close()
	r.awaitClock(game, "15:06")
	r.saveScreenshot(game, "boss")
}

func (r *recorder) captureCards() {
	game := r.startPracticeRun(screenshotSize, "7:00", "--class", "arcanist", "--seed", "2")
	defer game.Close()
	gatherGems(game)
	r.saveScreenshot(game, "cards")
	game.PressKey(ebiten.KeyDigit1)
	game.HoldKey(ebiten.KeyTab)
	r.saveScreenshot(game, "build-sheet")
}

func (r *recorder) captureHorde() {
	game := r.startPracticeRun(screenshotSize, "19:19", "--bot", "--class", "berserker", "--seed", "4")
	defer game.Close()
	r.awaitClock(game, "19:29")
	r.saveScreenshot(game, "horde")
}

// captureSwarm shows the Horde game type at its enemy cap.
func (r *recorder) captureSwarm() {
	game := r.startPracticeRun(screenshotSize, "12:00", "--mode", "horde", "--bot", "--class", "arcanist", "--seed", "2")
	defer game.Close()
	r.awaitClock(game, "12:25")
	r.saveScreenshot(game, "swarm")
}

// captureGameTypes shows each of the other game types, and covers every map.
func (r *recorder) captureGameTypes() {
	for _, match := range [][2]string{
		{"arena", "maze"}, {"crystal", "cloister"}, {"slayer", "crypt"}, {"team-slayer", "ramparts"},
		{"rockets", "cloister"}, {"quickdraw", "maze"}, {"night-blades", "crypt"},
	} {
		game := r.launchGame(screenshotSize, "play", "--name", "Ann", "--seed", "1", "--bot", "--bots", "--mode", match[0], "--map", match[1], "--status", "100ms")
		r.awaitClock(game, "0:30")
		r.awaitFight(game)
		r.saveScreenshot(game, match[0])
		game.Close()
	}
}

// captureResults follows a whole run at twice the speed, which takes up to twelve minutes.
func (r *recorder) captureResults() {
	game := r.launchGame(screenshotSize, "play", "--name", "Ann", "--class", "ranger", "--seed", "1", "--double-time", "--bot", "--bots")
	defer game.Close()
	for game.ScreenName() != "results" {
		game.RunFor(time.Second)
	}
	game.RunFor(3 * time.Second) // until the numbers have counted up
	r.saveScreenshot(game, "results")
}

// captureClip keeps the hero still, because a GIF of a scrolling view is several times larger.
func (r *recorder) captureClip() {
	r.recordGIF("fight", func() *uidriver.Game {
		game := r.startPracticeRun(clipSize, "10:00", "--class", "arcanist", "--seed", "1")
		game.HoldKey(ebiten.KeyD) // to where the boss spawns
		r.awaitClock(game, "10:02")
		game.ReleaseKey(ebiten.KeyD)
		r.awaitClock(game, "10:04")
		return game
	})
}

// startPracticeRun begins a practice run at a time on the clock.
func (r *recorder) startPracticeRun(size image.Point, at string, args ...string) *uidriver.Game {
	game := r.launchGame(size, append([]string{"play", "--name", "Ann", "--at", at, "--invulnerable", "--bots", "--status", "100ms"}, args...)...)
	game.AwaitScreen("run")
	return game
}
