package render

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// configureMatchEffect dresses the effect of an event that Survival never has.
func (s *Scene) configureMatchEffect(e *fx.Effect, event *world.Event) {
	dc, state := s.context, &s.state
	switch event.Kind {
	case world.AimedWeaponUsed, world.AimedWeaponTaken, world.ProjectileEnded:
		state.aimedWeapons.ConfigureEffect(dc, e, event)
	case world.HeroHitByPlayer:
		e.Heading, e.Opacity = dc.HeroDrawPos(event.Other).Sub(e.Pos).Angle(), 1
		if event.Reach > 0 {
			configureShieldHit(dc, e)
		}
		if event.Amount > event.Reach {
			state.entities.FlashHero(event.Seat)
		}
		state.numbers.AddHeroHit(dc, event)
	case world.TeammateHealed:
		state.numbers.AddHeroHit(dc, event)
	case world.HeroKilled:
		if e.Opacity, e.NoShakeOrFlash = 1, false; !allegiance.IsWatched(dc, event.Other) || event.Other == event.Seat {
			e.Animation = fx.Animation{} // only the killer is shown a trophy
		}
	case world.Respawned:
		e.Opacity = 1
	case world.WarmUpEnded, world.WaveCleared:
		e.Seat, e.Pos = dc.Follow, dc.HeroDrawPos(dc.Follow)
	case world.WaveStarted:
		s.startGateEffects()
	}
}

// configureShieldHit makes an effect the shimmer of its hero's shield, or the end of it.
func configureShieldHit(dc *layer.Context, e *fx.Effect) {
	if e.Animation, e.Color = fx.ShieldHit, paint.Frost; dc.World.Heroes[e.Seat].Shield == 0 {
		e.Animation = fx.ShieldBreak
	}
}

// configureHeroDeath lets a soul go only where death is for good.
func configureHeroDeath(dc *layer.Context, e *fx.Effect) {
	if dc.World.Run.Respawn.When != data.RespawnOnRescue {
		e.Animation, e.Color, e.Opacity = fx.HeroShatter, allegiance.SeatColor(dc, e.Seat), 1
	}
}

func (s *Scene) startGateEffects() {
	if tileMap := s.context.World.TileMap(); tileMap != nil {
		for _, gate := range tileMap.Gates {
			s.state.effects.Start(s.context, fx.Effect{Animation: fx.GateWarning, Pos: paint.FromFixed(gate), Color: paint.Red, Reach: 130, Opacity: 1})
		}
	}
}
