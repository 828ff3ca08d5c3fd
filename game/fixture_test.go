package game_test

import (
	"fmt"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/internal/hero"
	"altair/game/world"
)

const (
	one    = fixed.One
	second = fixed.Second
	minute = fixed.Minute
)

// fixture is a world that a test arranges by hand and then moves only through Step.
type fixture struct {
	*world.World
	t      testing.TB
	inputs [data.MaxSeats]world.Input // held until changed
	events []world.Event
	// autoAim leaves aim at the players' default. Otherwise weapons point the way that a hero faces, which a test can arrange.
	autoAim bool
}

// steadyDamage keeps enemies' damage from growing with the clock.
var steadyDamage = edit("director.toml", "damage = [1, 0, 0]")

const noGrowth = "growth = { hp = [0, 0, 0], damage = [0, 0, 0] }"

// plainStages add no growth to the director's. The Moor also has no terrain and no waves, so that each enemy comes by its own row's
// time and weight.
var plainStages = []data.File{
	edit("stages/moor.toml", noGrowth+"\nterrain.chunks = []\nwaves = []"),
	edit("stages/fen.toml", noGrowth), edit("stages/cathedral.toml", noGrowth), edit("stages/pass.toml", noGrowth),
}

var noCrits = edit("hero.toml", "base.crit = 0")

// plainHeroes takes away the critical hits of hero.toml, and the traits and kit of the first class. A later edit can give others.
var plainHeroes = []data.File{
	noCrits,
	edit("hero.toml", "changes = []\ntriggers = []\nlevels.xp = [3, 4.4, 0.6]"), // slow enough that a small gem gives no level
	edit("multiplayer/economy.toml", "beginner = 0"),
	edit("multiplayer/boss_scaling.toml", "damage_share = [1]"),
	edit("director.toml", "with_cards = { hp = [1, 0, 0], damage = [1, 0, 0] }"),
	edit("director.toml", "events.every = 0"),
	edit("classes.toml", "[knight]\nbonus = {}\nscale = {}\nchanges = []\ntriggers = []\nkit = {}"),
}

func edit(name, text string) data.File { return data.File{Name: name, Text: text} }

// newLobby seats n humans, each on a machine of their own. The first hosts.
func newLobby(t testing.TB, players int, edits ...data.File) *fixture {
	t.Helper()
	rules := rulesWith(edits)
	rules.Edits = nil // so that runs still pay
	g := &fixture{World: world.New(rules, world.DefaultSettings(rules, 0)), t: t}
	g.send(world.Command{Kind: world.TakeOver, Machine: player(0).Key})
	for n := range players {
		g.join(player(n))
	}
	return g
}

// newRun begins a run with no horde, for unarmed heroes with plain stats, 100 pixels apart in a row.
// They count as bots, so that nothing waits for them.
func newRun(t testing.TB, players int, edits ...data.File) *fixture {
	t.Helper()
	g := newLobby(t, 1, slices.Concat([]data.File{edit("modes/survival.toml", "spawning = 'none'")}, plainStages, plainHeroes, edits)...)
	g.Settings.MaxPlayers = max(g.Settings.MaxPlayers, uint8(players))
	for n := 1; n < players; n++ {
		g.join(player(n))
	}
	g.start()
	for id := range g.OccupiedSeats().All() {
		h := &g.Heroes[id]
		h.Pos, h.AutoWeapons = at(100*int32(id), 0), [len(h.AutoWeapons)]world.WeaponState{}
		h.IdleTicks, h.Earnings, g.Seats[id].Bot = 0, world.Earnings{}, true
	}
	for i := 1; i < len(g.Rules.Classes); i++ {
		g.Rules.Classes[i].Changes = nil // so that a class's own weapon hits as its row says
	}
	g.Run.Clock, g.events = 0, nil // starting took a tick
	return g
}

// newHorde is newRun with the director enabled from a given time, and invulnerable heroes.
func newHorde(t testing.TB, players int, clock fixed.Ticks, edits ...data.File) *fixture {
	t.Helper()
	g := newRun(t, players, append(edits, edit("modes/survival.toml", "spawning = 'director'"))...)
	g.Run.Clock, g.Run.Invulnerable = clock, true
	return g
}

// setStats changes a hero's stats in a way that outlasts its statuses. The next card that it takes undoes the change.
func (g *fixture) setStats(id world.SeatID, change func(*data.Stats)) {
	change(&g.Heroes[id].BaseStats)
	g.SumHeroStatuses(&g.Heroes[id])
}

func (g *fixture) withHumans() *fixture {
	for id := range g.Seats {
		g.Seats[id].Bot = false
	}
	return g
}

func player(n int) world.Player {
	return world.Player{Key: world.Key{byte(n + 1)}, Name: must(world.NewName(fmt.Sprint("Player ", n+1)))}
}

func (g *fixture) join(p world.Player) {
	g.send(world.Command{Kind: world.Join, Player: p, Machine: p.Key})
}

func (g *fixture) start() {
	var commands []world.Command
	for id := range g.OccupiedSeats().All() {
		commands = append(commands, world.Command{Kind: world.SetReady, Seat: id, Value: 1})
	}
	g.send(append(commands, world.Command{Kind: world.StartRun})...)
}

// send steps one frame.
func (g *fixture) send(commands ...world.Command) {
	frame := world.Frame{Inputs: g.inputs, Commands: commands}
	for id := 0; id < len(frame.Inputs) && !g.autoAim; id++ {
		frame.Inputs[id].Buttons |= world.AimsByMovement
	}
	game.Step(g.World, &frame)
	g.events = append(g.events, g.Events...)
}

func (g *fixture) wait(frames fixed.Ticks) {
	for range frames {
		g.send()
	}
}

// stepUntil steps until an event of that kind, and returns it.
func (g *fixture) stepUntil(kind world.EventKind) world.Event {
	g.t.Helper()
	for range minute {
		g.send()
		for _, event := range g.Events {
			if event.Kind == kind {
				return event
			}
		}
	}
	g.t.Fatalf("no event of kind %d came within a minute", kind)
	return world.Event{}
}

// eventCount is how many events of a kind there have been.
func (g *fixture) eventCount(kind world.EventKind) (count int) {
	for _, event := range g.events {
		if event.Kind == kind {
			count++
		}
	}
	return count
}

func (g *fixture) walk(id world.SeatID, x, y int32) {
	g.inputs[id] = world.Input{Buttons: world.Moving, Move: world.DirectionOf(at(x, y))}
}

// giveAutoWeapon gives the first hero a weapon or ability, ready to fire to the right.
func (g *fixture) giveAutoWeapon(key string) *data.AutoWeapon { return g.giveAutoWeaponTo(0, key) }

func (g *fixture) giveAutoWeaponTo(seat world.SeatID, key string) *data.AutoWeapon {
	id, h := must(g.Rules.FindAutoWeapon(key)), &g.Heroes[seat]
	slots := h.Abilities()
	if g.Rules.AutoWeapons[id].IsWeapon {
		slots = h.Weapons()
	}
	slots[0] = world.WeaponState{ID: id, Level: 1}
	return &g.Rules.AutoWeapons[id]
}

// givePerk gives the first hero a talent, class card, relic or mastery. That recalculates its stats from its class.
func (g *fixture) givePerk(key string) { g.givePerkTo(0, key) }

func (g *fixture) givePerkTo(seat world.SeatID, key string) {
	id := must(g.Rules.FindPerk(key))
	hero.GiveCard(g.World, &g.Heroes[seat], world.Card{Kind: world.PerkCard, Perk: id}, 1)
}

// inflict gives an enemy a status from the first hero.
func (g *fixture) inflict(e *world.Enemy, id data.StatusID, amount fixed.Num, duration fixed.Ticks) {
	combat.ApplyEnemyStatus(g.World, e, combat.Application{ID: id, Amount: amount, Duration: duration})
}

// spawn adds an enemy that targets the first hero. The pointer is valid until an older enemy is removed.
func (g *fixture) spawn(key string, x, y int32) *world.Enemy {
	return enemy.Spawn(g.World, must(g.Rules.FindEnemy(key)), at(x, y), 0)
}

// dummy is a shambler that neither walks nor dies.
func (g *fixture) dummy(x, y int32) *world.Enemy {
	e := g.spawn("shambler", x, y)
	e.Speed, e.HP, e.MaxHP = 0, 1000*one, 1000*one
	return e
}

func (g *fixture) dropPickup(kind data.PickupKind, value fixed.Num, x, y int32) {
	g.AddPickup(world.Pickup{Entity: world.Entity{Pos: at(x, y)}, Kind: kind, Value: value, VisibleTo: world.AllSeats})
}

func (g *fixture) downHero(id world.SeatID) {
	g.Heroes[id].HP = 0
	g.send()
}

// killAndDropLoot puts an enemy in the state that a killing hit would, and waits for its loot.
func (g *fixture) killAndDropLoot(e *world.Enemy) {
	e.Action, e.HP = world.Dying, 0
	g.send()
}

func missingHP(e *world.Enemy) fixed.Num { return e.MaxHP - e.HP }

func (g *fixture) heroMissingHP(id world.SeatID) fixed.Num {
	return g.Heroes[id].Stats.MaxHP - g.Heroes[id].HP
}

func at(x, y int32) fixed.Vec { return fixed.Vec{X: fixed.FromInt(x), Y: fixed.FromInt(y)} }

func distance(a, b fixed.Vec) int32 { return (a.Sub(b).Len() + fixed.Half).Floor() }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

func expectBetween[T ~int | ~int32](t testing.TB, what string, got, low, high T) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s: got %d, want from %d to %d", what, got, low, high)
	}
}
