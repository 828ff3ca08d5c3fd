package summary

import (
	"cmp"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// hordeLane is the lane of what befell the whole party.
const hordeLane = -1

// moment is a mark on the chart, and a sentence about it.
type moment struct {
	mark
	at   fixed.Ticks // since the run began
	lane int         // a place in the party, or hordeLane
	text string
}

// tell lists a run's moments in order.
func tell(w *world.World, party world.SeatSet) (moments []moment) {
	run := &w.Run
	for _, fight := range run.Fights {
		if fight.Boss == 0 {
			continue
		}
		boss := &w.Rules.Enemies[fight.Kind]
		moments = append(moments, moment{mark{sprite: "face/" + boss.Look, ink: canvas.Bad, storey: high}, fight.Began - run.StartAt, hordeLane, boss.Name + " arrived"})
		if fight.Won {
			text := boss.Name + " was slain in " + (fight.Ended - fight.Began).String()
			moments = append(moments, moment{slainMark, fight.Ended - run.StartAt, hordeLane, text})
		}
	}
	if run.ClearEarned {
		moments = append(moments, moment{dawnMark, w.Run.TimeLimit - run.StartAt, hordeLane, "Dawn broke"})
	}
	for _, deed := range run.Chronicle.Deeds {
		if deed.Kind != world.NoDeed && party.Has(deed.Seat) {
			at := fixed.Ticks(deed.Second) * fixed.Second
			moments = append(moments, moment{deedMarks[deed.Kind], at, placeIn(party, deed.Seat), describe(w, deed)})
		}
	}
	slices.SortStableFunc(moments, func(a, b moment) int { return cmp.Compare(a.at, b.at) })
	return moments
}

func describe(w *world.World, deed world.Deed) string {
	name := w.Seats[deed.Seat].Name.String()
	switch {
	case deed.Kind == world.DeedEvolved:
		return name + " evolved a weapon into " + w.Rules.Powers[deed.Power].Name
	case deed.Kind == world.DeedFell:
		return name + " went down"
	case deed.Kind == world.DeedDied:
		return name + " died, with no help in time"
	case deed.By == deed.Seat:
		return name + " spent a Revival, and rose again"
	}
	return w.Seats[deed.By].Name.String() + " rescued " + name
}

// placeIn counts the members of a party that come before a seat.
func placeIn(party world.SeatSet, seat world.SeatID) int {
	return int((party & (seat.Only() - 1)).Count())
}
