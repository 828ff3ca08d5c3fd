package render

import (
	"math"
	"slices"
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// Halfway between two ticks, a moving entity must be drawn exactly like a stationary one at the midpoint.
func TestMovingEntitiesAreInterpolated(t *testing.T) {
	s := newFixture(t)
	start := s.view.World
	moved := func(by int32) world.Entity {
		e := testEntity()
		e.Pos.Y += fixed.Num(by) * 16 * fixed.One
		return e
	}
	turned := func(by int32) fixed.Angle { return fixed.Angle(by) * fixed.QuarterTurn / 16 }
	shot := func(behaviour data.AutoWeaponBehaviour) func(*world.World, int32) {
		return func(w *world.World, by int32) {
			it := newShot(s.autoWeaponWith(t, behaviour), 0)
			it.Entity, it.Heading = moved(by), turned(by)
			w.Shots = append(w.Shots, it)
		}
	}
	hazard := func(shape world.HazardShape) func(*world.World, int32) {
		return func(w *world.World, by int32) {
			it := newHazard(shape)
			it.Entity, it.Heading = moved(by), turned(by)
			w.Hazards = append(w.Hazards, it)
		}
	}
	for name, place := range map[string]func(w *world.World, by int32){
		"the camera": func(w *world.World, by int32) { w.Heroes[0].Pos = moved(by).Pos },
		"a teammate": func(w *world.World, by int32) { w.Heroes[1].Pos = moved(by).Pos },
		"an enemy": func(w *world.World, by int32) {
			w.Enemies = append(w.Enemies, world.Enemy{Entity: moved(by), HP: fixed.One, MaxHP: fixed.One, Age: fixed.Minute})
		},
		"a gem": func(w *world.World, by int32) {
			w.Pickups = append(w.Pickups, world.Pickup{Entity: moved(by), VisibleTo: world.AllSeats, FlightTimer: 1})
		},
		"a shot": shot(data.Seek), "an orb": shot(data.Orbit), "a minion": shot(data.Raise),
		"a hostile shot": hazard(world.Missile), "a sweeping ray": hazard(world.Lane),
	} {
		draw := func(from, to int32) []float32 {
			s.view.Previous, s.view.World, s.view.Blend = start.Clone(), start.Clone(), fixed.One/2
			place(s.view.Previous, from)
			place(s.view.World, to)
			p := s.drawFrame(0)
			var places []float32
			for _, v := range slices.Concat(p.friendly, p.bodies, p.hostile, p.marks) {
				places = append(places, v.DstX, v.DstY)
			}
			return places
		}
		alike := func(a, b float32) bool { return math.Abs(float64(a-b)) <= 1 }
		between, halfway, arrived := draw(0, 2), draw(1, 1), draw(2, 2)
		if !slices.EqualFunc(between, halfway, alike) || slices.EqualFunc(between, arrived, alike) {
			t.Errorf("%s is not drawn halfway", name)
		}
	}
}

func TestAFreeCameraMovesOnFramesBetweenTicks(t *testing.T) {
	const framesPerTick = 4
	s := newFixture(t)
	s.focus.FreeCamera = new(s.view.World.Heroes[0].Pos)
	for frame := range 10 * framesPerTick {
		if frame%framesPerTick == 0 {
			s.focus.FreeCamera.X += 10 * fixed.One
		}
		before := s.context.Camera.Center.X
		s.drawFrame(time.Second / 60 / framesPerTick)
		if step := s.context.Camera.Center.X - before; step <= 0 || step > 4 {
			t.Fatalf("frame %d moved the camera by %v", frame, step)
		}
	}
}
