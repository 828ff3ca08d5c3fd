package runsummary

import (
	"cmp"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
)

// hordeLane is the lane of what befell the whole party.
const hordeLane = -1

// event is a mark on the chart, and a sentence about it.
type event struct {
	marker
	at   fixed.Ticks // since the run began
	lane int         // a place in the party, or hordeLane
	text string
}

// collectEvents lists a run's moments in order.
func collectEvents(w *world.World, party world.SeatSet) (events []event) {
	run := &w.Run
	for _, fight := range run.BossFights {
		if fight.Boss == 0 {
			continue
		}
		boss := &w.Rules.Enemies[fight.Kind]
		events = append(events, event{marker{sprite: "face/" + boss.Look, ink: canvas.Bad, level: levelHigh}, fight.StartTick - run.StartAt, hordeLane, boss.Name + " arrived"})
		if fight.Won {
			text := boss.Name + " was slain in " + (fight.EndTick - fight.StartTick).String()
			events = append(events, event{bossKillMarker, fight.EndTick - run.StartAt, hordeLane, text})
		}
	}
	if run.ClearEarned {
		events = append(events, event{dawnMarker, w.Run.TimeLimit - run.StartAt, hordeLane, "Dawn broke"})
	}
	for _, entry := range run.Timeline.Events {
		if entry.Kind != world.NoTimelineEvent && party.Has(entry.Seat) {
			at := fixed.Ticks(entry.Second) * fixed.Second
			events = append(events, event{eventMarkers[entry.Kind], at, partyIndex(party, entry.Seat), describeEvent(w, entry)})
		}
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.at, b.at) })
	return events
}

func describeEvent(w *world.World, entry world.TimelineEvent) string {
	name := w.Seats[entry.Seat].Name.String()
	switch {
	case entry.Kind == world.TimelineEvolved:
		return name + " evolved a weapon into " + w.Rules.AutoWeapons[entry.Weapon].Name
	case entry.Kind == world.TimelineDowned:
		return name + " went down"
	case entry.Kind == world.TimelineDied:
		return name + " died, with no help in time"
	case entry.Rescuer == entry.Seat:
		return name + " spent a Revival, and rose again"
	}
	return w.Seats[entry.Rescuer].Name.String() + " rescued " + name
}

// partyIndex counts the members of a party that come before a seat.
func partyIndex(party world.SeatSet, seat world.SeatID) int {
	return int((party & (seat.AsSet() - 1)).Count())
}
