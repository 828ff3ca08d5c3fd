package game_test

import (
	"testing"

	"altair/data"
	"altair/game/world"
)

// yard is a map of two rooms, divided by a wall from x = -24 to 24 with a gap at the bottom. The tests define their own map,
// aimed weapons and game types, so that balance changes don't break them.
var yard = []data.File{
	edit("maps.toml", `[yard]
weapons = ["cannon"]
grid = [
  "#####################",
  "#1.2......#......5.6#",
  "#.........#.........#",
  "#3.4......#......7.8#",
  "#.........#.........#",
  "#.........#.........#",
  "#.........#.........#",
  "#.........#....C....#",
  "#a.*......#........G#",
  "#...................#",
  "#####################",
]`),
	edit("arms.toml", `
hop = { behaviour = "dash", cooldown = 3, speed = 900, reach = 150 }
dart = { behaviour = "bolt", cooldown = 0.5, damage = 20, speed = 1200, reach = 900, radius = 6, count = 1 }
salve = { behaviour = "heal", cooldown = 10, damage = 30 }
cannon = { behaviour = "bolt", cooldown = 1, damage = 60, speed = 600, reach = 900, radius = 8, count = 1, blast = 120, ammo = 2, returns = 5 }
blade = { behaviour = "swing", cooldown = 1, damage = 50, reach = 150, arc = 120 }
bomb = { behaviour = "grenade", cooldown = 1, damage = 60, speed = 600, reach = 300, radius = 7, count = 1, blast = 120, fuse = 1 }`),
	edit("modes/teams.toml", "teams = 2\nteam_size = 4\n"+versusKeys),
	edit("modes/pairs.toml", "teams = 4\nteam_size = 2\n"+versusKeys),
	edit("modes/melee.toml", "teams = 8\n"+versusKeys),
	edit("modes/patrols.toml", "spawning = 'patrols'\nrespawn.when = 'waves'\n"+wavesKeys),
	edit("modes/siege.toml", "spawning = 'siege'\nrespawn = { when = 'delayed', delay = 4 }\n"+wavesKeys),
}

const (
	matchKeys = `
map = "yard"
time_limit = "5:00"
friendly_heal = 10
loadout = { cards = false, upgrades = false, even_classes = true, arms = ["hop", "dart", "salve"], pickups = true }
`
	versusKeys = matchKeys + `
min_players = 2
max_players = 8
friendly_fire = "on"
respawn = { when = "delayed", delay = 3, protection = 2 }
scoring = { kill = 10, assist = 1, self_kill = -5 }`
	wavesKeys = matchKeys + `
max_players = 4
teams = 1
scoring = { enemy = 1, orb = 10, wave = 100 }
[waves]
rest = 2
sight = 200
crystal_hp = 50
orb_returns = 3
list = [{ enemies = ["shambler"], count = 2, hp = 1 }, { enemies = ["shambler"], count = 2, hp = 1 }]`
)

// The buttons, named for the weapons that the tests' game types put on them.
const (
	dash  = world.Dashing
	shoot = world.Shooting
	heal  = world.Healing
)

// newMatchLobby is a lobby for one of the tests' game types.
func newMatchLobby(t testing.TB, mode string, players int) *fixture {
	t.Helper()
	g := newLobby(t, 1, yard...)
	g.chooseGameType(mode)
	for n := 1; n < players; n++ {
		g.join(player(n))
	}
	return g
}

func (g *fixture) chooseGameType(mode string) {
	g.send(world.Command{Kind: world.Configure, Settings: world.DefaultSettings(g.Rules, must(g.Rules.FindMode(mode)))})
}

// newMatch starts a match with changed match rules. The heroes stand in a row across the left room, 80 pixels apart. With two
// teams, the even seats play against the odd ones.
func newMatch(t testing.TB, mode string, players int, changes ...func(*world.Settings)) *fixture {
	t.Helper()
	g := newMatchLobby(t, mode, players)
	for _, change := range changes {
		change(&g.Settings)
	}
	g.start()
	for id := range g.OccupiedSeats().All() {
		g.placeHero(id, -400+80*int32(id), 0)
		g.Seats[id].Bot = true
		g.setStats(id, func(s *data.Stats) { s.Regen = 0 })
	}
	g.events = nil
	return g
}

func (g *fixture) placeHero(id world.SeatID, x, y int32) {
	h := &g.Heroes[id]
	h.Pos = at(x, y)
	for i := range h.PosHistory {
		h.PosHistory[i] = h.Pos
	}
}

// press holds a button for one frame, aiming in the given direction.
func (g *fixture) press(id world.SeatID, button world.Buttons, x, y int32) {
	g.inputs[id] = world.Input{Buttons: button | world.Aiming, Aim: world.DirectionOf(at(x, y))}
	g.send()
	g.inputs[id] = world.Input{}
}

// shootHero has one hero shoot another from close by, away from the rest, and ends in the tick that it lands.
func (g *fixture) shootHero(by, target world.SeatID) {
	g.placeHero(by, -300, 100)
	g.placeHero(target, -270, 100)
	g.Heroes[by].Cooldowns[data.ShootSlot] = 0
	g.press(by, shoot, 1, 0)
	g.placeHero(by, -400+80*int32(by), 0)
	g.placeHero(target, -400+80*int32(target), 0)
}

func (g *fixture) killHero(by, target world.SeatID) {
	h := &g.Heroes[target]
	h.HP, h.Shield, h.ImmuneTimer = one, 0, 0
	g.shootHero(by, target)
}

// giveAimedWeapon hands a hero a weapon, and returns its row for the test to change.
func (g *fixture) giveAimedWeapon(id world.SeatID, key string) *data.AimedWeapon {
	h := &g.Heroes[id]
	h.HeldWeapon, h.Ammo = must(g.Rules.FindAimedWeapon(key)), 100
	return &g.Rules.AimedWeapons[h.HeldWeapon]
}

// teamDigits has a digit for each seat's team, or a dash for an empty seat before the last.
func (g *fixture) teamDigits() (digits string) {
	for id := world.SeatID(0); g.OccupiedSeats()>>id != 0; id++ {
		if g.Seats[id].IsOccupied() {
			digits += string(rune('0' + g.Seats[id].Team))
		} else {
			digits += "-"
		}
	}
	return digits
}
