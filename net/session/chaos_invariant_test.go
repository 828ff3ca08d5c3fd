package session

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/world"
)

const (
	waitedOut     occasion = "a wait that ran out"
	waitPaidOff   occasion = "a wait that ended with the player's return"
	wipeUndone    occasion = "a wiped side that joined the live run"
	awayDowned    occasion = "a countdown that ran while its player was away"
	backDead      occasion = "a dead player who came back after losing the seat"
	shieldUsedUp  occasion = "a hero that had all of its ration of immunity"
	finishedAlone occasion = "a side that played on in a run that the rest had finished"
)

// inspector replays all that one machine confirms, and checks the invariants on every tick. It keeps
// counts of its own, so that it does not take the rules' word.
type inspector struct {
	*evening
	machine *machine
	record  *record // that world was copied from
	world   world.World
	before  world.Header
	apart   bool

	// These are of the current run.
	waited, waitedInAll fixed.Ticks
	givenUp             world.SeatSet
	immune              map[world.Key][]fixed.Ticks // by the run's clock
	dead                map[world.Key]bool
}

// inspect catches up with the machine.
func (in *inspector) inspect() {
	m, w := in.machine, &in.world
	if in.record != m.record {
		in.checkReplacement(m.record.checkpoint) // as it was loaded, before the ticks that came with it
		in.record = m.record
		w.CopyFrom(m.Confirmed())
		in.beginRun()
	}
	for w.Tick < m.Confirmed().Tick {
		frame := &m.record.entry(w.Tick + 1).Frame
		in.before = w.Header
		game.Step(w, frame)
		in.checkSeats()
		if in.before.Run.Stamp != w.Run.Stamp {
			in.beginRun()
		} else if in.before.Run.Outcome == world.Underway {
			in.checkWait(frame)
			in.checkGains()
		}
	}
	if !in.apart && m.Status().OthersFinished {
		in.apart = true
		in.met[finishedAlone]++
	}
}

func (in *inspector) beginRun() {
	wait := &in.world.Run.Wait // zero, unless the run was joined late
	in.waited, in.waitedInAll, in.givenUp = wait.Elapsed, wait.Total, wait.GivenUp
	in.immune, in.dead = map[world.Key][]fixed.Ticks{}, map[world.Key]bool{}
}

func (in *inspector) fail(what string) {
	in.t.Helper()
	in.t.Fatalf("%.2f s, at %s's tick %d: %s\n%s", in.Now().Seconds(), in.machine.name, int32(in.world.Tick), what, in.party)
}

// checkSeats is the part of invariant 1 that holds even while the network is broken.
func (in *inspector) checkSeats() {
	w := &in.world
	for id := range w.Occupied().All() {
		key := w.Seats[id].Key
		displaced := w.InRun() && slices.ContainsFunc(w.Displaced, func(d world.Displaced) bool { return d.Key == key })
		if displaced || w.SeatsWhere(func(s *world.Seat) bool { return s.Presence != world.Vacant && s.Key == key }).Count() > 1 {
			in.fail("invariant 1: a player has two seats or heroes")
		}
	}
}

// checkReplacement is invariant 2, for a machine that has loaded another's world.
func (in *inspector) checkReplacement(next *world.World) {
	if in.record == nil {
		return
	}
	was := in.record.world
	if next.InRun() && isWiped(was, next.Run.Stamp) {
		in.met[wipeUndone]++
	}
	machines := map[world.Key]bool{}
	for id := range next.Occupied().All() {
		machines[next.Seats[id].Machine] = true
	}
	excepted := len(machines) > 1 && (next.Run.Stamp != was.Run.Stamp || next.Run.Wait.EndedByLeader)
	own := was.SeatsWhere(func(s *world.Seat) bool { return s.Machine == in.machine.key })
	if was.InRun() && was.Standing()&own != 0 && isWiped(next, was.Run.Stamp) && !excepted {
		in.fail("invariant 2: a live run was replaced by a wiped copy")
	}
}

func isWiped(w *world.World, stamp uint64) bool {
	return slices.ContainsFunc(w.Night, func(m world.Match) bool { return m.Stamp == stamp && m.Outcome == world.Wiped })
}

// stranded is the heroes standing, if all of them have lost their link.
func stranded(h *world.Header) (lost world.SeatSet) {
	for id := range world.SeatID(data.MaxSeats) {
		switch seat := &h.Seats[id]; {
		case h.Heroes[id].State != world.Alive:
		case seat.Presence == world.Present:
			return 0
		case seat.Presence == world.Silent || seat.Departure == world.TimedOut:
			lost |= id.Only()
		}
	}
	return lost
}

// checkWait is invariant 3.
func (in *inspector) checkWait(frame *world.Frame) {
	w := &in.world
	rules, lost, moved := &w.Rules.Presence, stranded(&w.Header), w.Run.Clock != in.before.Run.Clock
	ranOut := in.waited >= rules.LinkWait || in.waitedInAll >= rules.LinkWaitTotal
	if slices.ContainsFunc(frame.Commands, func(c world.Command) bool { return c.Kind == world.EndWait }) && w.Run.Wait.EndedByLeader {
		in.givenUp |= in.before.Awaited
	}
	if in.givenUp &= w.LinkLost(); ranOut && lost&^in.givenUp != 0 && (!moved || w.Awaited == 0) {
		in.givenUp |= lost
		in.met[waitedOut]++
	}
	switch due := lost &^ in.givenUp; {
	case due != 0 && w.Run.Outcome == world.Wiped:
		in.fail("invariant 3: a lost link caused a wipe")
	case due != 0 && moved && lost == stranded(&in.before):
		in.fail("invariant 3: the world did not stop")
	case w.InRun() && w.Awaited != due:
		in.fail("invariant 3: the run waits for too long, or names the wrong players")
	case due != 0 && !moved:
		in.waited++
		in.waitedInAll++
	default:
		if in.waited > 0 && w.Active() != 0 {
			in.met[waitPaidOff]++
		}
		in.waited = 0
	}
}

// checkGains is invariant 4.
func (in *inspector) checkGains() {
	w := &in.world
	moved := w.Run.Clock != in.before.Run.Clock
	for id := range w.Entered().All() {
		seat, h, seatWas, was := &w.Seats[id], &w.Heroes[id], &in.before.Seats[id], &in.before.Heroes[id]
		if in.dead[seat.Key] && h.State != world.Dead {
			in.fail("invariant 4: a dead player has a new life")
		}
		if seat.Key != seatWas.Key {
			in.met[backDead] += int(world.Flag(in.dead[seat.Key]))
			continue
		}
		in.dead[seat.Key] = h.State == world.Dead
		if moved && h.State == world.Downed && was.State == world.Downed {
			if h.DownedFor >= was.DownedFor {
				in.fail("invariant 4: a countdown is frozen")
			}
			in.met[awayDowned] += int(world.Flag(h.Away && !was.Away))
		}
		gathered := h.Purse.Gathered != was.Purse.Gathered && !was.Offer.Open() // a card may be coins
		if seat.Presence != world.Present && seatWas.Presence != world.Present && (gainsOf(h) != gainsOf(was) || h.HP < was.HP || gathered) {
			in.fail("invariant 4: a silent hero was hurt, dealt damage or gathered something")
		}
		if moved && in.deadly && seat.Presence == world.Present && h.Alive() && h.ImmuneFor > 0 {
			in.noteImmune(seat.Key)
		}
	}
}

type gains struct {
	dealt                 int64
	xp                    fixed.Num
	level, coins, rescues int32
}

func gainsOf(h *world.Hero) gains {
	g := gains{h.Dealt, h.XP, h.Level, h.Purse.Chests + h.Purse.Survival, h.Tally.Rescues}
	for _, power := range h.Powers {
		g.dealt += power.Dealt
	}
	return g
}

func (in *inspector) noteImmune(player world.Key) {
	const most = int(5 * fixed.Second)
	now := in.world.Run.Clock
	in.immune[player] = append(in.immune[player], now)
	ticks := in.immune[player]
	if len(ticks) > most && now-ticks[len(ticks)-1-most] < fixed.Minute {
		in.fail("invariant 4: over 5 s of immune play in a minute")
	}
	in.met[shieldUsedUp] += int(world.Flag(len(ticks) == most-int(fixed.Second/2)))
}
