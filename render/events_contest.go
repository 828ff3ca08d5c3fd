package render

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// reactToContest dresses the effect of an event that Survival never has.
func (s *Scene) reactToContest(e *fx.Effect, event *world.Event) {
	st, sh := s.stage, &s.show
	switch event.Kind {
	case world.ArmUsed, world.ArmTaken, world.BoltEnded:
		sh.arms.Dress(st, e, event)
	case world.HeroStruck:
		e.Heading, e.Strength = st.Hero(event.Other).Sub(e.Pos).Angle(), 1
		if event.Reach > 0 {
			shieldHit(st, e)
		}
		if event.Amount > event.Reach {
			sh.cast.FlashHero(event.Seat)
		}
		sh.numbers.AddOnHero(st, event)
	case world.FriendHealed:
		sh.numbers.AddOnHero(st, event)
	case world.HeroSlain:
		if e.Strength, e.Aside = 1, false; !allegiance.Watched(st, event.Other) || event.Other == event.Seat {
			e.Play = fx.Play{} // only the killer is shown a trophy
		}
	case world.Respawned:
		e.Strength = 1
	case world.PlayBegan, world.WaveCleared:
		e.Seat, e.Pos = st.Follow, st.Hero(st.Follow)
	case world.WaveBegan:
		s.breachGates()
	}
}

// shieldHit makes an effect the shimmer of its hero's shield, or the end of it.
func shieldHit(st *layer.Stage, e *fx.Effect) {
	if e.Play, e.Color = fx.Shimmer, paint.Frost; st.World.Heroes[e.Seat].Shield == 0 {
		e.Play = fx.ShieldBurst
	}
}

// dressDeath lets a soul go only where death is for good.
func dressDeath(st *layer.Stage, e *fx.Effect) {
	if st.World.Run.Respawn.When != data.WhenRescued {
		e.Play, e.Color, e.Strength = fx.Scatter, allegiance.Color(st, e.Seat), 1
	}
}

func (s *Scene) breachGates() {
	if floor := s.stage.World.Floor(); floor != nil {
		for _, gate := range floor.Gates {
			s.show.effects.Start(s.stage, fx.Effect{Play: fx.Breach, Pos: paint.At(gate), Color: paint.Blood, Reach: 130, Strength: 1})
		}
	}
}
