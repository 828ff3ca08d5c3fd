package main

import (
	"encoding/json"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/build/internal/uidriver"
	"altair/data/fixed"
)

// scene is one launch of the game, and the pictures taken of it.
type scene struct {
	name    string
	capture func(*recorder)
}

var scenes = []scene{
	{"menus", (*recorder).captureMenus},
	{"picker", (*recorder).captureStagePicker},
	{"lobby", (*recorder).captureLobby},
	practiceScene("boss", "15:00", "15:06", "--class", "knight", "--seed", "3"),
	{"cards", (*recorder).captureCards},
	practiceScene("horde", "19:19", "19:29", "--class", "berserker", "--seed", "4"),
	practiceScene("swarm", "12:00", "12:25", "--mode", "horde", "--class", "arcanist", "--seed", "2"), // at the enemy cap
	{"builds", (*recorder).captureBuilds},
	{"types", (*recorder).captureGameTypes},
	{"clip", (*recorder).captureClip},
	{"results", (*recorder).captureResults},
}

func chooseScenes(names []string) (chosen []scene, err error) {
	if len(names) == 0 {
		return scenes, nil
	}
	for _, name := range names {
		i := slices.IndexFunc(scenes, func(s scene) bool { return s.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no scene called %q", name)
		}
		chosen = append(chosen, scenes[i])
	}
	return chosen, nil
}

func (r *recorder) captureMenus() {
	// Show the default settings.
	game := r.StartGame(uidriver.Options{Args: []string{"--lan", "--name", "Ann", "--class", "knight"}, Size: screenshotSize})
	defer game.Close()
	r.saveScreenshot(game, "title")

	pressButton(game, "Codex")
	for range 4 { // to the weapons
		game.PressKey(ebiten.KeyE)
	}
	r.saveScreenshot(game, "codex")
	game.PressKey(ebiten.KeyEscape)

	pressButton(game, "Settings")
	game.PressKey(ebiten.KeyE)
	r.saveScreenshot(game, "settings")
}

// veteranProfile has every stage open but the last.
var veteranProfile = fmt.Sprintf("version = 4\nkey = %q\nstages = [\"fen\", \"cathedral\"]\n\n[end]\n", strings.Repeat("a1", 32))

func (r *recorder) captureStagePicker() {
	game := r.StartGame(uidriver.Options{Args: []string{"--lan", "--name", "Ann"}, Size: screenshotSize, Profile: veteranProfile})
	defer game.Close()
	pressButton(game, "Stage")
	game.PressKey(ebiten.KeyArrowDown)
	game.RunFor(time.Second) // until each picture is drawn
	r.saveScreenshot(game, "stage-picker")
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

// practiceScene has the autopilot play from one time on the clock, and takes a screenshot at another.
func practiceScene(name, from, to string, args ...string) scene {
	return scene{name, func(r *recorder) {
		game := r.startPracticeRun(screenshotSize, from, append(args, "--bot")...)
		defer game.Close()
		r.awaitClock(game, to)
		r.saveScreenshot(game, name)
	}}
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

// captureBuilds shows the six builds of docs/play/builds.md, each alone.
func (r *recorder) captureBuilds() {
	for _, class := range []string{"duelist", "tinker", "plague-doctor", "necromancer", "chronomancer", "ranger"} {
		game := r.launchGame(screenshotSize, "play", "--name", "Ann", "--rules", "docs/play/example-builds", "--class", class,
			"--seed", "1", "--at", "14:45", "--invulnerable", "--bot", "--status", "100ms")
		r.awaitClock(game, "15:07") // once the boss's banner has gone
		r.saveScreenshot(game, "build-"+class)
		game.Close()
	}
}

// captureGameTypes shows each of the other game types, and covers every map.
func (r *recorder) captureGameTypes() {
	for _, match := range [][2]string{
		{"arena", "maze"}, {"crystal", "cloister"}, {"slayer", "crypt"}, {"team-slayer", "ramparts"},
		{"rockets", "cloister"}, {"quickdraw", "maze"}, {"night-blades", "crypt"},
	} {
		game := r.launchGame(screenshotSize, "play", "--name", "Ann", "--seed", "1", "--bot", "--bots",
			"--mode", match[0], "--map", match[1], "--status", "100ms")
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

// status is the part of a status line that is needed to pick a moment. The camera follows the first player.
type status struct {
	Clock   float64 `json:"clock_s"`
	Enemies int
	Players []player
}

type player struct {
	State    string
	HP, Team int
	X, Y     float64
}

// awaitStatus plays until a status line matches, picking the first card of any offer meanwhile.
func (r *recorder) awaitStatus(game *uidriver.Game, matches func(status) bool) {
	for {
		game.PressKey(ebiten.KeyDigit1)
		var now status
		r.must(json.Unmarshal([]byte(game.AwaitLog(`\{"event":"status","phase":"run".*\}\n`)[0]), &now))
		if matches(now) {
			return
		}
	}
}

func (r *recorder) awaitClock(game *uidriver.Game, clock string) {
	var due fixed.Ticks
	r.must(due.UnmarshalText([]byte(clock)))
	r.awaitStatus(game, func(now status) bool { return now.Clock >= float64(due/fixed.Second) })
}

// awaitFight plays until a crowd hurts the hero or loses several enemies at once, or an opponent is close.
func (r *recorder) awaitFight(game *uidriver.Game) {
	const crowd, multiKill, closeBy = 14, 3, 200
	var hp, enemies int
	r.awaitStatus(game, func(now status) bool {
		hero := now.Players[0]
		isMobbed := now.Enemies >= crowd && (hero.HP < hp || now.Enemies <= enemies-multiKill)
		hp, enemies = hero.HP, now.Enemies
		return hero.State == "alive" && (isMobbed || slices.ContainsFunc(now.Players, func(p player) bool {
			return p.State == "alive" && p.Team != hero.Team && math.Hypot(p.X-hero.X, p.Y-hero.Y) < closeBy
		}))
	})
}

// gatherGems walks in a widening square until cards are offered.
func gatherGems(game *uidriver.Game) {
	const longestWalk = 40
	keys := []ebiten.Key{ebiten.KeyD, ebiten.KeyS, ebiten.KeyA, ebiten.KeyW}
	for side := range longestWalk {
		game.HoldKey(keys[side%len(keys)])
		game.RunFor(time.Second + time.Duration(side)*time.Second/20)
		game.ReleaseKey(keys[side%len(keys)])
		if game.FindInLog("msg=cards") != nil {
			return
		}
	}
	game.AwaitLog("msg=cards")
}
