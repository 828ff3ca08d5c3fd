package session

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/world"
)

const (
	waitExpired       coverageCase = "a wait that ran out"
	waitEndedByReturn coverageCase = "a wait that ended with the player's return"
	wipeUndone        coverageCase = "a wiped side that joined the live run"
	downedWhileAway   coverageCase = "a countdown that ran while its player was away"
	rejoinedDead      coverageCase = "a dead player who came back after losing the seat"
	immunityUsedUp    coverageCase = "a hero that used up its immunity allowance"
	finishedAlone     coverageCase = "a side that played on in a run that the rest had finished"
)

// invariantChecker replays every tick that one machine confirms, and checks four invariants:
//
//  1. A player has at most one seat and one hero.
//  2. A live run is not replaced by a wiped copy of it.
//  3. A run waits, for a limited time, if all of its living heroes have lost their links.
//  4. Nobody gains a life, loot or extra immunity by disconnecting.
//
// It keeps its own counts, so that it doesn't rely on the code under test.
type invariantChecker struct {
	*chaosScenario
	machine *machine
	log     *frameLog // the log that world was copied from
	world   world.World
	before  world.Header
	apart   bool

	// These cover the current run only.
	waited, waitedTotal fixed.Ticks
	givenUp             world.SeatSet
	immune              map[world.Key][]fixed.Ticks // on the run's clock
	dead                map[world.Key]bool
}

// checkNewTicks checks the ticks that the machine has confirmed since the last call.
func (ic *invariantChecker) checkNewTicks() {
	m, w := ic.machine, &ic.world
	if ic.log != m.log {
		ic.checkReplacement(m.log.checkpoint) // as it was loaded, before the ticks that came with it
		ic.log = m.log
		w.CopyFrom(m.ConfirmedWorld())
		ic.beginRun()
	}
	for w.Tick < m.ConfirmedWorld().Tick {
		frame := &m.log.entryAt(w.Tick + 1).Frame
		ic.before = w.Header
		game.Step(w, frame)
		ic.checkSeats()
		if ic.before.Run.Stamp != w.Run.Stamp {
			ic.beginRun()
		} else if ic.before.Run.Outcome == world.InProgress {
			ic.checkWait(frame)
			ic.checkGains()
			ic.checkSteppedAway()
		}
	}
	if !ic.apart && m.Status().OthersFinished {
		ic.apart = true
		ic.coverage[finishedAlone]++
	}
}

func (ic *invariantChecker) beginRun() {
	wait := &ic.world.Run.ReconnectWait // zero, unless the run was joined late
	ic.waited, ic.waitedTotal, ic.givenUp = wait.Elapsed, wait.Total, wait.GivenUp
	ic.immune, ic.dead = map[world.Key][]fixed.Ticks{}, map[world.Key]bool{}
}

func (ic *invariantChecker) fail(what string) {
	ic.t.Helper()
	ic.t.Fatalf("%.2f s, at %s's tick %d: %s\n%s", ic.Now().Seconds(), ic.machine.name, int32(ic.world.Tick), what, ic.party)
}

// checkSeats is the part of invariant 1 that holds even while the network is broken.
func (ic *invariantChecker) checkSeats() {
	w := &ic.world
	for id := range w.OccupiedSeats().All() {
		key := w.Seats[id].Key
		displaced := w.InRun() && slices.ContainsFunc(w.Displaced, func(d world.DisplacedHero) bool { return d.Key == key })
		if displaced || w.SeatsWhere(func(s *world.Seat) bool { return s.Presence != world.Vacant && s.Key == key }).Count() > 1 {
			ic.fail("invariant 1: a player has two seats or heroes")
		}
	}
}

// checkReplacement is invariant 2, for a machine that has loaded another's world.
func (ic *invariantChecker) checkReplacement(next *world.World) {
	if ic.log == nil {
		return
	}
	was := ic.log.world
	if next.InRun() && isWiped(was, next.Run.Stamp) {
		ic.coverage[wipeUndone]++
	}
	machines := map[world.Key]bool{}
	for id := range next.OccupiedSeats().All() {
		machines[next.Seats[id].Machine] = true
	}
	excepted := len(machines) > 1 && (next.Run.Stamp != was.Run.Stamp || next.Run.ReconnectWait.EndedByLeader)
	own := was.SeatsWhere(func(s *world.Seat) bool { return s.Machine == ic.machine.key })
	if was.InRun() && was.LivingOrAwaySeats()&own != 0 && isWiped(next, was.Run.Stamp) && !excepted {
		ic.fail("invariant 2: a live run was replaced by a wiped copy")
	}
}

func isWiped(w *world.World, stamp uint64) bool {
	return slices.ContainsFunc(w.Results, func(m world.MatchResult) bool { return m.Stamp == stamp && m.Outcome == world.Wiped })
}

// disconnectedSurvivors returns the living heroes, if all of them have lost their link.
func disconnectedSurvivors(h *world.Header) (lost world.SeatSet) {
	for id := range world.SeatID(data.MaxSeats) {
		switch seat := &h.Seats[id]; {
		case h.Heroes[id].State != world.Alive:
		case seat.Presence == world.Present:
			return 0
		case seat.Presence == world.Silent || seat.Departure == world.TimedOut:
			lost |= id.AsSet()
		}
	}
	return lost
}

// checkWait is invariant 3.
func (ic *invariantChecker) checkWait(frame *world.Frame) {
	w := &ic.world
	rules, lost, moved := &w.Rules.Presence, disconnectedSurvivors(&w.Header), w.Run.Clock != ic.before.Run.Clock
	ranOut := ic.waited >= rules.LinkWait || ic.waitedTotal >= rules.LinkWaitTotal
	if slices.ContainsFunc(frame.Commands, func(c world.Command) bool { return c.Kind == world.EndWait }) && w.Run.ReconnectWait.EndedByLeader {
		ic.givenUp |= ic.before.WaitingFor
	}
	if ic.givenUp &= w.DisconnectedSeats(); ranOut && lost&^ic.givenUp != 0 && (!moved || w.WaitingFor == 0) {
		ic.givenUp |= lost
		ic.coverage[waitExpired]++
	}
	switch due := lost &^ ic.givenUp; {
	case due != 0 && w.Run.Outcome == world.Wiped:
		ic.fail("invariant 3: a lost link caused a wipe")
	case due != 0 && moved && lost == disconnectedSurvivors(&ic.before):
		ic.fail("invariant 3: the world did not stop")
	case w.InRun() && w.WaitingFor != due:
		ic.fail("invariant 3: the run waits for too long, or names the wrong players")
	case due != 0 && !moved:
		ic.waited++
		ic.waitedTotal++
	default:
		if ic.waited > 0 && w.ActiveSeats() != 0 {
			ic.coverage[waitEndedByReturn]++
		}
		ic.waited = 0
	}
}

// checkGains is invariant 4.
func (ic *invariantChecker) checkGains() {
	w := &ic.world
	moved := w.Run.Clock != ic.before.Run.Clock
	for id := range w.SeatsWithHero().All() {
		seat, h, seatWas, was := &w.Seats[id], &w.Heroes[id], &ic.before.Seats[id], &ic.before.Heroes[id]
		if ic.dead[seat.Key] && h.State != world.Dead {
			ic.fail("invariant 4: a dead player has a new life")
		}
		if seat.Key != seatWas.Key {
			ic.coverage[rejoinedDead] += int(world.BoolToByte(ic.dead[seat.Key]))
			continue
		}
		ic.dead[seat.Key] = h.State == world.Dead
		if moved && h.State == world.Downed && was.State == world.Downed {
			if h.DownedTimer >= was.DownedTimer {
				ic.fail("invariant 4: a countdown is frozen")
			}
			ic.coverage[downedWhileAway] += int(world.BoolToByte(h.Away && !was.Away))
		}
		gathered := h.Earnings.Collected != was.Earnings.Collected && !was.Offer.IsOpen() // picking a card may also give coins
		if seat.Presence != world.Present && seatWas.Presence != world.Present && (gainsOf(h) != gainsOf(was) || h.HP < was.HP || gathered) {
			ic.fail("invariant 4: a silent hero was hurt, dealt damage or gathered something")
		}
		if moved && ic.deadly && seat.Presence == world.Present && h.Alive() && h.ImmuneTimer > 0 {
			ic.recordImmuneTick(seat.Key)
		}
	}
}

type gains struct {
	dealt                 int64
	xp                    fixed.Num
	level, coins, rescues int32
}

func gainsOf(h *world.Hero) gains {
	return gains{h.TotalDamage(), h.XP, h.Level, h.Earnings.Chests + h.Earnings.Survival, h.RunStats.Rescues}
}

func (ic *invariantChecker) recordImmuneTick(player world.Key) {
	const limit = int(5 * fixed.Second)
	now := ic.world.Run.Clock
	ic.immune[player] = append(ic.immune[player], now)
	ticks := ic.immune[player]
	if len(ticks) > limit && now-ticks[len(ticks)-1-limit] < fixed.Minute {
		ic.fail("invariant 4: over 5 s of immune play in a minute")
	}
	ic.coverage[immunityUsedUp] += int(world.BoolToByte(len(ticks) == limit-int(fixed.Second/2)))
}
