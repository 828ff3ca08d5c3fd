package entity

import (
	"math"

	"altair/data"
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const (
	wispHeight    = 10 // above its position
	wispTailLinks = 9
	gemSpacing    = 13
)

// Wisps draws the dead players' wisps, with the gems that they carry. The zero value is ready.
type Wisps [data.MaxSeats]wispState

type wispState struct {
	opacity   float64
	facesLeft bool
	tail      [wispTailLinks]paint.Vec
	gems      [data.MaxWispGems]paint.Vec
}

// Draw shows a wisp only once the host has confirmed the death.
func (all *Wisps) Draw(dc *layer.Context, pickups *PickupLooks) {
	const fadeSeconds = 0.6
	shown := dc.World.WispSeats() & dc.Confirmed.WispSeats()
	for id := range world.AllSeats.All() {
		s := &all[id]
		if !shown.Has(id) {
			s.opacity = 0
			continue
		}
		h := &dc.World.Heroes[id]
		pos := dc.HeroDrawPos(id).Up(wispHeight + 3*paint.Sine(0.9*dc.Time+0.37*float64(id)))
		s.update(h, pos, dc.Delta)
		target := 1.0
		if h.Wisp.IsFollowing { // it is idle, and must not hide the fight
			target = 0.55
		}
		if s.opacity = min(s.opacity+dc.Delta/fadeSeconds+1e-3, target); dc.Camera.InView(pos, data.MaxWispGems*gemSpacing) {
			s.drawGems(dc, h, pickups)
			s.drawBody(dc, h, pos)
		}
	}
}

// update drags the tail and the gems along. The gems hang on a chain, so they trace the wisp's path.
func (s *wispState) update(h *world.Hero, pos paint.Vec, seconds float64) {
	const tailRate = 34
	if h.Vel.X != 0 {
		s.facesLeft = h.Vel.X < 0
	}
	ahead := pos
	for i := range s.tail {
		if s.tail[i] = ahead.Lerp(s.tail[i], math.Exp(-tailRate*seconds)); s.opacity == 0 {
			s.tail[i] = pos
		}
		ahead = s.tail[i]
	}
	ahead = pos
	for i := range s.gems {
		gap, spacing := s.gems[i].Sub(ahead), float64(gemSpacing)
		if i == 0 {
			spacing *= 2
		}
		if s.opacity == 0 || gap.Len() == 0 {
			gap = paint.Polar(float64(i)/3, 1) // a coil
		}
		s.gems[i] = ahead.Add(gap.Mul(spacing / gap.Len()))
		ahead = s.gems[i]
	}
}

func (s *wispState) drawGems(dc *layer.Context, h *world.Hero, pickups *PickupLooks) {
	color, ahead := dc.SeatColor(h.Seat).Mix(paint.White, 0.3), s.tail[0]
	for i, xp := range h.Wisp.Gems() {
		pos := s.gems[i].Up(2.5 * paint.Sine(1.4*dc.Time-0.13*float64(i)))
		dc.Air.Line(ahead, pos, paint.ArtPixel, color.Fade(0.5*dc.SeatOpacity(h.Seat)))
		if ahead = pos; i%4 == 0 {
			dc.AddLight(pos, 70, color, 0.4)
		}
		steps := pickups.stepsFor(&world.Pickup{Kind: data.Gem, Value: xp}, &dc.World.Rules.Pickups)
		steps.Draw(dc, fx.State{Pos: pos, Opacity: 1, Seed: paint.Seed(i), Clock: dc.Time + 0.1*float64(i)})
	}
}

func (s *wispState) drawBody(dc *layer.Context, h *world.Hero, pos paint.Vec) {
	const blinkSeconds, blinkEvery = 0.14, 3.1
	color := dc.SeatColor(h.Seat)
	pale := color.Mix(paint.White, 0.25)
	dc.AddLight(pos, 150+70*dc.SeatOpacity(h.Seat), color.Mix(paint.White, 0.5), 0.8*s.opacity)
	dc.Danger.Glow(pos, 44+3*paint.Sine(1.7*dc.Time), color.Additive(0.5*s.opacity*dc.SeatOpacity(h.Seat)))
	ahead := paint.NewLineEnd(pos.Up(-6), 20, pale.Fade(0.7*s.opacity))
	for i, link := range s.tail {
		left := 1 - float64(i+1)/wispTailLinks
		end := paint.NewLineEnd(link.Up(-6), 2+18*left, color.Fade(0.7*left*s.opacity))
		dc.Danger.TaperedLine(ahead, end)
		ahead = end
	}
	if chill := &dc.World.Rules.Wisp.Chill; dc.Own.Has(h.Seat) && h.Wisp.Cooldown == 0 && !h.Wisp.IsFollowing {
		dc.Danger.DashedCircle(dc.HeroDrawPos(h.Seat), chill.Reach.Float(), 0.15*dc.Time, 24, pale.Fade(0.25*s.opacity))
	}
	lean := (s.tail[2].X - pos.X) / 90 // the flame streams back
	pose := paint.Pose{Pos: pos, Frame: int(9 * dc.Time), Mirror: s.facesLeft, Skew: min(max(lean, -0.35), 0.35)}
	dc.Danger.Sprite(dc.Atlas.Sprite("wisp/flame"), pose, pale.Fade(s.opacity))
	if pose.Frame = 0; math.Mod(dc.Time+float64(h.Seat), blinkEvery) < blinkSeconds {
		pose.Frame = 1
	}
	dc.Danger.Sprite(dc.Atlas.Sprite("wisp/face"), pose, paint.White.Fade(s.opacity))
}
