// Package stageevent draws objectives and shrines, as assets/looks/events.toml describes them. Their enemies are drawn with the rest.
package stageevent

import (
	"math"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// Looks is events.toml.
type Looks struct {
	look.Rows[Look, data.StageEventBehaviour, *data.StageEventBehaviour]
	Beacon fx.Steps
}

// Look is how one event is drawn. events.toml says when each list is.
type Look struct {
	Color                  look.Color
	Still, Moving, Carried fx.Steps
	Won, Lost, Spent       fx.Steps
	Site                   fx.Steps
	Standing, Broken       fx.Steps
	Destination, Reached   fx.Steps
}

// viewMargin covers the tallest beacon and the widest light.
const viewMargin = 420

func (l *Looks) of(row *data.StageEvent) *Look { return l.For(row.Look, row.Behaviour) }

// ColorOf is the colour of an event's effects.
func (l *Looks) ColorOf(row *data.StageEvent) paint.Color { return l.of(row).Color.FixedPart() }

// drawing is one event in one frame.
type drawing struct {
	*layer.Context
	*Look
	event *world.StageEvent
	row   *data.StageEvent
	state fx.State
	moves bool
}

func (l *Looks) newDrawing(dc *layer.Context, slot int) drawing {
	event, before := &dc.World.Run.StageEvents.Active[slot], &dc.Previous.Run.StageEvents.Active[slot]
	if before.Phase == world.NoStageEvent || before.Number != event.Number {
		before = event
	}
	row := dc.World.StageEventRow(event)
	d := drawing{Context: dc, Look: l.of(row), event: event, row: row, moves: before.Pos != event.Pos}
	d.state = fx.State{
		Pos: dc.LerpPos(before.Pos, event.Pos), Radius: row.Radius.Float(), Color: l.ColorOf(row), Opacity: 1,
		Age: paint.Clamp01(event.Progress.Float()), Clock: dc.RunSeconds(), Seed: paint.Seed(event.Number),
		Stacks: paint.Clamp01(float64(event.Lives) / float64(row.Count)),
	}
	if math.Cos(event.Heading.Radians()) < 0 { // sprites face left or right
		d.state.Heading = paint.FullTurn / 2
	}
	if event.Carrier != 0 {
		d.state.Pos = dc.HeroDrawPos(event.Carrier.Nth(0))
	}
	if !event.IsOpen() {
		d.state.Opacity = paint.Clamp01(float64(event.Timer) / float64(fixed.Second*dc.World.TicksPerFrame()))
	}
	return d
}

// Draw goes after the creatures, so that no horde hides what the heroes are looking for.
func (l *Looks) Draw(dc *layer.Context, trails *Trails) {
	for slot := range dc.World.Run.StageEvents.Active {
		if dc.World.Run.StageEvents.Active[slot].Phase == world.NoStageEvent {
			continue
		}
		d := l.newDrawing(dc, slot)
		if d.event.IsOpen() && !d.isSpent() {
			d.drawAt(d.state.Pos, d.Site)
			d.drawGuides(l.Beacon, &trails[slot])
		}
		d.drawParts()
		if d.row.Behaviour.HasDestination() {
			d.drawAt(paint.FromFixed(d.event.Destination), d.Destination)
		}
		if d.row.Behaviour.HasDestination() && d.event.Phase == world.Won {
			d.drawAt(paint.FromFixed(d.event.Destination), d.Reached)
		}
		d.drawAt(d.state.Pos, d.body())
	}
}

func (d *drawing) drawAt(pos paint.Vec, steps fx.Steps) {
	if state := d.state; d.Camera.InView(pos, state.Radius+viewMargin) {
		state.Pos = pos
		steps.Draw(d.Context, state)
	}
}

// undecided is the players of this screen who could still choose at a shrine.
func (d *drawing) undecided() world.SeatSet {
	return d.WatchedSeats() & d.World.SeatsOnMap() &^ d.event.Visited
}

func (d *drawing) isSpent() bool { return d.row.IsShrine() && d.undecided() == 0 }

// guidedSeat is the player whom the beacons and the trail are for. On a couch, that need not be the followed one.
func (d *drawing) guidedSeat() world.SeatID {
	if d.row.IsShrine() {
		return d.undecided().Nth(0)
	}
	if carrier := d.event.Carrier & d.WatchedSeats(); carrier != 0 {
		return carrier.Nth(0)
	}
	return d.Follow
}

// body is the first list that applies and that the look has.
func (d *drawing) body() fx.Steps {
	switch phase := d.event.Phase; {
	case d.event.Carrier != 0:
		return d.Carried
	case d.isSpent() && d.Spent != nil:
		return d.Spent
	case d.moves && d.Moving != nil:
		return d.Moving
	case phase == world.Won && d.Won != nil:
		return d.Won
	case phase == world.Lost && d.Lost != nil:
		return d.Lost
	}
	return d.Still
}

func (d *drawing) drawParts() {
	for i := range d.event.Parts {
		switch part := &d.event.Parts[i]; {
		case part.Beaten:
			d.drawAt(paint.FromFixed(part.Pos), d.Broken)
		case part.IsStanding() && d.event.IsOpen():
			d.drawAt(paint.FromFixed(part.Pos), d.Standing)
		}
	}
}

// drawGuides shows where to go: a beacon over each place that has yet to be reached, and a trail to the next.
func (d *drawing) drawGuides(beacon fx.Steps, field *terrain.FlowField) {
	seat := d.guidedSeat()
	targets, count := d.World.StageEventTargets(d.event, seat)
	hero, fadeDistance := d.HeroDrawPos(seat), 120.0
	if d.row.IsShrine() {
		fadeDistance = 440 // it has a light of its own, and the beacon would wash it out
	}
	for _, target := range targets[:count] {
		if pos := paint.FromFixed(target); d.event.Phase == world.Waiting || d.row.Behaviour != data.Chase {
			near := *d
			near.state.Opacity = paint.Ramp(hero.Sub(pos).Len(), d.state.Radius, d.state.Radius+fadeDistance)
			near.drawAt(pos, beacon)
		}
	}
	switch {
	case d.row.Behaviour.HasDestination():
		d.drawTrail(field, d.event.Pos, d.event.Destination, d.state.Pos)
	case d.row.Behaviour == data.BreakSeals && d.event.Phase == world.UnderWay:
		d.drawTrail(field, d.World.Heroes[seat].Pos, d.event.Pos, hero)
	}
}
