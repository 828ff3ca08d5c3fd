package main

import (
	"fmt"
	"slices"

	"altair/data/fixed"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
)

const (
	// absentSeat is the last of a full party.
	absentSeat = world.SeatID(usualPartySize - 1)
	// settleTime is how long a hero is watched after coming back.
	settleTime = 30 * fixed.Second
)

// absence is one way for a hero to be out of a run for some minutes.
type absence struct {
	subject     string
	from, until fixed.Ticks // with no until, the hero dies and waits for a boss's death
}

// comeback is what happened to the hero in one run.
type comeback struct {
	isBack    bool
	missed    int32     // the levels that it caught up
	gap       fixed.Num // the most levels that it was behind the party's average, while it was watched
	fellAgain bool
}

func checkReturningPlayers(sim *simulator) (findings []finding) {
	for _, a := range [...]absence{
		{"A player who is away from 4:00 to 9:00", 4 * fixed.Minute, 9 * fixed.Minute},
		{"A player who dies at 6:30 and is brought back by a boss's death", 13 * fixed.Minute / 2, 0},
	} {
		runs := runSeedsInParallel(sim.seeds, func(seed int) comeback { return sim.playAbsence(a, seed) })
		runs = filter(runs, func(c comeback) bool { return c.isBack })
		gaps := mapSlice(runs, func(c comeback) fixed.Num { return c.gap })
		worst := slices.Max(append(gaps, 0))
		findings = append(findings, finding{
			a.subject, "within 4 levels of the party's average",
			fmt.Sprintf("catches up a median of %d levels; widest gap in the next 30 s: median %.1f, worst %.1f; down again by then in %d of %d",
				median(mapSlice(runs, func(c comeback) int32 { return c.missed })), median(gaps).Float(), worst.Float(),
				countIf(runs, func(c comeback) bool { return c.fellAgain }), len(runs)),
			len(runs) > 0 && worst <= 4*fixed.One,
		})
	}
	return findings
}

func (sim *simulator) playAbsence(a absence, seed int) (c comeback) {
	settings := sim.settingsForSeed(seed)
	settings.BossRevives = true
	match := sim.newMatch(mixedParty(usualPartySize, 0), seed, settings)
	w, h := match.World, &match.World.Heroes[absentSeat]
	playWhile := func(goesOn func() bool) {
		for w.InRun() && goesOn() {
			match.Step()
		}
	}
	playWhile(func() bool { return w.Run.Clock < a.from })
	before := h.Level
	if seat := w.Seats[absentSeat]; a.until > 0 {
		stepWith(match, world.Command{Kind: world.Leave, Seat: absentSeat})
		playWhile(func() bool { return w.Run.Clock < a.until })
		stepWith(match, world.Command{Kind: world.Join, Player: seat.Player, Machine: seat.Machine})
	} else {
		h.State, h.HP = world.Dead, 0
		playWhile(func() bool { return h.State == world.Dead })
	}
	c.isBack, c.missed = w.InRun() && h.Alive(), h.Level-before
	var r runResult
	for end := w.Run.Clock + settleTime; c.isBack && w.InRun() && w.Run.Clock < end; match.Step() {
		r.sampleHeroes(w, absentSeat)
		c.gap, c.fellAgain = r.maxLevelGap, c.fellAgain || !h.Alive()
	}
	return c
}

func stepWith(match *bot.Simulation, command world.Command) {
	frame := match.NextFrame()
	frame.Commands = append(frame.Commands, command)
	game.Step(match.World, frame)
}
