package game_test

import (
	"cmp"
	"fmt"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
)

// rollbackChecker steps each frame twice, as a predicting guest does: on the real world, and on a second one that has just been
// mispredicted and rolled back.
type rollbackChecker struct {
	step   func(*world.World, *world.Frame)
	second world.World
}

func (r *rollbackChecker) checkFrame(w *world.World, frame *world.Frame) error {
	r.second.CopyFrom(w)
	r.step(&r.second, &world.Frame{})
	r.second.CopyFrom(w)
	r.step(&r.second, frame)
	r.step(w, frame)
	if w.Checksum() != r.second.Checksum() {
		return fmt.Errorf("tick %d: %s", w.Tick, w.Diff(&r.second.State))
	}
	return nil
}

// checkFrames runs each of the next frames with and without a rollback, and passes the events to note.
func (r *rollbackChecker) checkFrames(t *testing.T, m *bot.Simulation, frames fixed.Ticks, note func(*world.Event)) {
	t.Helper()
	for range frames {
		if err := r.checkFrame(m.World, m.NextFrame()); err != nil {
			t.Fatal(err)
		}
		for i := range m.World.Events {
			note(&m.World.Events[i])
		}
	}
}

func TestARescueACardAndABossesDeathAreTheSameAfterRollback(t *testing.T) {
	m, r := newBotRun(4, 5*minute), rollbackChecker{step: game.Step}
	w, seen := m.World, map[world.EventKind]bool{}
	note := func(event *world.Event) { seen[event.Kind] = true }
	w.Run.Invulnerable = true
	w.Heroes[0].XP, w.Heroes[1].HP, w.Heroes[1].Pos = w.XPToNextLevel(&w.Heroes[0]), 0, w.Heroes[0].Pos
	r.checkFrames(t, m, 5*second, note)
	king := w.Enemy(w.Run.BossFights[0].Boss)
	king.HP, king.Pos = 1, w.Heroes[0].Pos
	for seconds := 0; seconds < 30 && (!seen[world.ChestOpened] || !seen[world.HeroRevived]); seconds++ {
		r.checkFrames(t, m, second, note)
	}
	expect(t, "the run had a revival, a card and a boss's chest",
		[3]bool{seen[world.HeroRevived], seen[world.CardTaken], seen[world.ChestOpened]}, [3]bool{true, true, true})
}

// Each round uses four more classes and eight more evolutions, and takes a boss through its phases.
func TestEveryClassEvolutionAndBossPhaseIsTheSameAfterRollback(t *testing.T) {
	rules, r := data.BuiltIn(), rollbackChecker{step: game.Step}
	used := map[data.AutoWeaponID]bool{}
	for party, from := range []fixed.Ticks{10 * minute, 15 * minute, 20 * minute} {
		m := newBotParty(from, classesFrom(4*party, 4)...)
		w := m.World
		w.Run.Invulnerable = true
		equipEvolutions(w, 8*party, 2)
		for w.Run.BossFights[0].Boss == 0 {
			m.FillHorde(100)
			m.Step()
		}
		fight := &w.Run.BossFights[0]
		for phase, phaseRow := range rules.Enemies[fight.Kind].Phases {
			boss := w.Enemy(fight.Boss)
			boss.HP = boss.MaxHP.Mul(cmp.Or(phaseRow.HPThreshold, one)) - 1
			for id := range w.LivingSeats().All() {
				placeInCombat(w, &w.Heroes[id], boss.Pos)
			}
			r.checkFrames(t, m, second, func(event *world.Event) { used[event.AutoWeapon] = true })
			expectBetween(t, "the phase", int(fight.Phase), phase, len(rules.Enemies[fight.Kind].Phases))
			if fight.Won {
				break
			}
		}
	}
	for _, perk := range rules.Perks {
		for _, change := range perk.Changes {
			if change.Trail.Key != "" {
				used[change.Trail.ID] = true // the trails of perks are for the test of full builds
			}
		}
	}
	for _, event := range rules.StageEvents {
		if event.Ally.Cast.Key != "" {
			used[event.Ally.Cast.ID] = true // no hero casts it
		}
	}
	for id, autoWeapon := range rules.AutoWeapons {
		isDue := autoWeapon.IsEvolution() || !autoWeapon.IsWeapon && autoWeapon.Cooldown > 0
		expect(t, autoWeapon.Key+" was used", used[data.AutoWeaponID(id)] || !isDue, true)
	}
}

func TestFullBuildsAreTheSameAfterRollbackAndInARestoredWorld(t *testing.T) {
	r, seen := rollbackChecker{step: game.Step}, map[world.EventKind]bool{}
	for first := 0; first < len(data.BuiltIn().Classes); first += 4 {
		m := newBotParty(17*minute, classesFrom(first, 4)...)
		w := m.World
		equipFullBuilds(w, first)
		clear(w.Run.Pairs[:]) // the heroes may have started with a bond
		m.FillHorde(150)
		for i := range w.Enemies {
			w.Enemies[i].Pos = fixed.TurnFraction(int32(i), 31).Vec(fixed.FromInt(40 + 2*int32(i)))
		}
		w.AddPickup(world.Pickup{Entity: world.Entity{Pos: w.Heroes[0].Pos}, Kind: data.Chest, VisibleTo: world.AllSeats})
		r.checkFrames(t, m, 2*second, func(event *world.Event) { seen[event.Kind] = true })

		restored := must(world.Restore(w.Rules, w.Snapshot()))
		for range 2 * second {
			frame := m.NextFrame()
			frame.Inputs[0].Buttons |= world.Dashing
			game.Step(w, frame)
			game.Step(restored, frame)
		}
		expect(t, "the difference", w.Diff(&restored.State), "")
	}
	for _, kind := range []world.EventKind{world.PerkTriggered, world.Reacted, world.BondFormed, world.EnemyHitByStatus, world.ChestOpened} {
		expect(t, fmt.Sprint("there was an event of kind ", kind), seen[kind], true)
	}
}

// placeInCombat puts a hero among poisoned enemies, just hurt, and with every ability ready.
func placeInCombat(w *world.World, h *world.Hero, near fixed.Vec) {
	h.Pos = w.MoveBody(near, fixed.TurnFraction(int32(h.Seat), 4).Vec(70*one))
	h.HP, h.ContactImmuneTimer = h.Stats.MaxHP/4, second
	for i := range h.RewindHistory {
		h.RewindHistory[i] = world.RewindPoint{Pos: h.Pos, HP: h.Stats.MaxHP}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; i%16 == int(h.Seat) && w.KindOf(e).IsHorde() {
			poisoned(e).Pos = h.Pos.Add(fixed.TurnFraction(int32(i), 7).Vec(clearance))
		}
	}
	for i := range h.Abilities() {
		h.Abilities()[i].Cooldown = 0
	}
}

func TestRollbackCheckCatchesStateKeptOutsideTheWorld(t *testing.T) {
	var steps fixed.Num
	r := rollbackChecker{step: func(w *world.World, frame *world.Frame) {
		game.Step(w, frame)
		steps++
		w.Heroes[0].XP += steps
	}}
	m := newBotRun(1, 0)
	expect(t, "the report", fmt.Sprint(r.checkFrame(m.World, m.NextFrame())), "tick 2: Heroes[0].XP: 0.003 here, 0.002 there")
}

func TestARestoredWorldPlaysOnTheSame(t *testing.T) {
	m := newFullHorde()
	restored := must(world.Restore(m.World.Rules, m.World.Snapshot()))
	for range 2 * second {
		frame := m.NextFrame()
		game.Step(m.World, frame)
		game.Step(restored, frame)
	}
	expect(t, "the difference", m.World.Diff(&restored.State), "")
}

func TestBotsReachTwentyMinutes(t *testing.T) {
	m := newBotRun(4, 20*minute-20*second)
	m.World.Run.Invulnerable = true
	for m.World.InRun() && !m.World.Run.ClearEarned {
		m.Step()
	}
	expect(t, "clock", m.World.Run.Clock, 20*minute)
}

func TestAPlayerWhoStandsStillDiesBeforeSixMinutes(t *testing.T) {
	for class := range data.BuiltIn().Classes {
		m := must(bot.NewSimulation(data.BuiltIn(), world.DefaultSettings(data.BuiltIn(), 0), bot.Player{Class: data.ClassID(class)}))
		m.Bots[0].Still = true
		for m.World.InRun() && m.World.Run.Clock < 6*minute {
			m.Step()
		}
		expect(t, "outcome", m.World.Run.Outcome, world.Wiped)
	}
}

func TestStepAllocatesNothing(t *testing.T) {
	for first := 0; first < len(data.BuiltIn().Classes); first += 4 {
		m := newBotParty(20*minute, classesFrom(first, 4)...)
		equipFullBuilds(m.World, first)
		m.World.AddPickup(world.Pickup{Entity: world.Entity{Pos: m.World.Heroes[2].Pos}, Kind: data.Chest, HasRelic: true, VisibleTo: world.AllSeats})
		m.World.Heroes[0].XP, m.World.Heroes[1].HP = 9000*one, 0
		m.FillHorde(200)
		expect(t, "allocations", record(m, 10*second).allocations(), 0)
	}
}

func BenchmarkTickWith550Enemies(b *testing.B) { record(newFullHorde(), second/2).measure(b) }

func BenchmarkChecksumWith550Enemies(b *testing.B) {
	w := newFullHorde().World
	for b.Loop() {
		w.Checksum()
	}
}
