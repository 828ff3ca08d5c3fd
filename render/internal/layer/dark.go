package layer

import (
	"altair/game/world"
	"altair/render/internal/paint"
)

// beaconReach is how far a Beacon lights.
const beaconReach = 100

// pool is a patch of light in the darkness.
type pool struct {
	at    paint.Vec
	reach float64
}

// Dark reports whether the game type shows only what is Lit.
func (s *Stage) Dark() bool { return s.World.Run.Modifiers.Darkness }

// Lit reports whether this screen may show what is at a place. Unless it is Dark, it always may.
func (s *Stage) Lit(at paint.Vec) bool { return s.Visibility(at) > 0 }

// Visibility falls from 1 to 0 over the rim of the light, so that a foe can fade in.
func (s *Stage) Visibility(at paint.Vec) float64 {
	const rim = 30
	if !s.Dark() {
		return 1
	}
	seen := 0.0
	for _, p := range s.pools {
		seen = max(seen, paint.Ramp(at.Sub(p.at).Len(), p.reach, p.reach-rim))
	}
	return seen
}

// Beacon lights a place in the darkness for everyone.
func (s *Stage) Beacon(at paint.Vec, color paint.Color) { s.layPool(pool{at, beaconReach}, color) }

// layDarkness leaves just enough light to feel one's way by, except round this screen's side.
func (s *Stage) layDarkness() {
	s.flood(s.lamps, paint.Color{R: 0.07, G: 0.075, B: 0.13, A: 1})
	// The followed hero's light outlasts them, or a fall would black out the screen.
	bearers := s.World.OnMap() | s.Follow.Only()&s.World.HeroesWhere(func(h *world.Hero) bool { return h.State != world.NoHero })
	for id := range bearers.All() {
		for watched := range s.WatchedSeats().All() {
			if !s.World.Foes(watched, id) {
				s.layPool(pool{s.Hero(id), s.World.Rules.Duel.DarkSight.Float()}, paint.White.Mix(paint.Gold, 0.2))
				break
			}
		}
	}
}

// layPool is even almost to its edge, so that what looks lit is Lit.
func (s *Stage) layPool(p pool, color paint.Color) {
	const discs, step = 6, 0.06
	s.pools = append(s.pools, p)
	lamp := color.Fade(0.17)
	lamp.A = 0.3
	for i := range discs {
		s.lamps.Ring(paint.Circle(p.at, p.reach*(1-step*float64(i))), p.reach, lamp)
	}
}
