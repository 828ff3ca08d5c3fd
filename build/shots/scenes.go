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
	name string
	take func(*studio)
}

var scenes = []scene{
	{"menus", (*studio).menus},
	{"lobby", (*studio).lobby},
	{"boss", (*studio).boss},
	{"cards", (*studio).cards},
	{"horde", (*studio).horde},
	{"swarm", (*studio).swarm},
	{"types", (*studio).types},
	{"clip", (*studio).clip},
	{"results", (*studio).results},
}

func chooseScenes(names []string) (chosen []scene, err error) {
	if len(names) == 0 {
		return scenes, nil
	}
	for _, name := range names {
		place := slices.IndexFunc(scenes, func(s scene) bool { return s.name == name })
		if place < 0 {
			return nil, fmt.Errorf("there is no scene called %q", name)
		}
		chosen = append(chosen, scenes[place])
	}
	return chosen, nil
}

func (s *studio) menus() {
	// The settings are pictured as a new player finds them.
	game := s.Open(uidriver.Launch{Args: []string{"--lan", "--name", "Ann", "--class", "knight"}, Size: stillSize})
	defer game.Close()
	s.still(game, "title")

	choose(game, "Codex")
	game.PressKey(ebiten.KeyE)
	s.still(game, "codex")
	game.PressKey(ebiten.KeyEscape)

	choose(game, "Settings")
	game.PressKey(ebiten.KeyE)
	s.still(game, "settings")
}

func (s *studio) lobby() {
	host := s.open(stillSize, "host", "--lan", "--name", "Ann", "--class", "knight")
	defer host.Close()
	code := host.Await(`"code":"([^"]+)"`)[1]
	for _, friend := range []struct{ name, class string }{{"Борис", "arcanist"}, {"Cleo", "ranger"}, {"大輔", "knight"}} {
		guest := s.open(clipSize, "join", code, "--lan", "--name", friend.name, "--class", friend.class)
		defer guest.Close()
		guest.AwaitScreen("lobby")
		choose(guest, "Ready")
	}
	host.Wait(8 * time.Second) // for the news of their coming to pass
	s.still(host, "lobby")
}

func (s *studio) boss() {
	game := s.fight(stillSize, "15:00", "--bot", "--class", "knight", "--seed", "3")
	defer game.Close()
	s.awaitClock(game, "15:06")
	s.still(game, "boss")
}

func (s *studio) cards() {
	game := s.fight(stillSize, "7:00", "--class", "arcanist", "--seed", "2")
	defer game.Close()
	gatherGems(game)
	s.still(game, "cards")
	game.PressKey(ebiten.KeyDigit1)
	game.HoldKey(ebiten.KeyTab)
	s.still(game, "build-sheet")
}

func (s *studio) horde() {
	game := s.fight(stillSize, "19:19", "--bot", "--class", "berserker", "--seed", "4")
	defer game.Close()
	s.awaitClock(game, "19:29")
	s.still(game, "horde")
}

// swarm is the Horde game type at its cap.
func (s *studio) swarm() {
	game := s.fight(stillSize, "12:00", "--mode", "horde", "--bot", "--class", "arcanist", "--seed", "2")
	defer game.Close()
	s.awaitClock(game, "12:25")
	s.still(game, "swarm")
}

// types shows each of the other game types, and among them each map.
func (s *studio) types() {
	for _, match := range [][2]string{
		{"arena", "maze"}, {"crystal", "cloister"}, {"slayer", "crypt"}, {"team-slayer", "ramparts"},
		{"rockets", "cloister"}, {"quickdraw", "maze"}, {"night-blades", "crypt"},
	} {
		game := s.open(stillSize, "play", "--name", "Ann", "--seed", "1", "--bot", "--bots", "--mode", match[0], "--map", match[1], "--status", "100ms")
		s.awaitClock(game, "0:30")
		s.awaitFight(game)
		s.still(game, match[0])
		game.Close()
	}
}

// results follows a whole run at twice the speed, which takes up to twelve minutes.
func (s *studio) results() {
	game := s.open(stillSize, "play", "--name", "Ann", "--class", "ranger", "--seed", "1", "--double-time", "--bot", "--bots")
	defer game.Close()
	for game.Screen() != "results" {
		game.Wait(time.Second)
	}
	game.Wait(3 * time.Second) // for the figures to count up
	s.still(game, "results")
}

// clip has the hero stand its ground, since a GIF of a scrolling view is several times the size.
func (s *studio) clip() {
	s.film("fight", func() *uidriver.Game {
		game := s.fight(clipSize, "10:00", "--class", "arcanist", "--seed", "1")
		game.HoldKey(ebiten.KeyD) // to where the boss comes
		s.awaitClock(game, "10:02")
		game.ReleaseKey(ebiten.KeyD)
		s.awaitClock(game, "10:04")
		return game
	})
}

// fight begins a practice run at a time on the clock.
func (s *studio) fight(size image.Point, at string, args ...string) *uidriver.Game {
	game := s.open(size, append([]string{"play", "--name", "Ann", "--at", at, "--invulnerable", "--bots", "--status", "100ms"}, args...)...)
	game.AwaitScreen("run")
	return game
}
