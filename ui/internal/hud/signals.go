package hud

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	refusalLasts = fixed.Second * 3 / 2
	// pingReach is how far ahead a stick marks, in pixels: clear of the hero, and well within the view.
	pingReach = 200 * fixed.One
)

// signals is the ping button: a tap marks a place, and a hold opens the quick-chat wheel.
type signals struct {
	*Player
	button       input.TapOrHold
	wheel        *wheel // nil while closed
	dangerUntil  fixed.Ticks
	refusedUntil fixed.Ticks
}

// update keeps the wheel off the shelf of cards.
func (s *signals) update(in *input.State, focus render.Focus, shelf image.Rectangle) {
	switch s.button.Update(in.Held.Has(input.Ping)) {
	case input.Tapped:
		s.ping(in, focus)
	case input.HoldBegan:
		s.openWheel(in)
	case input.HoldEnded:
		s.closeWheel()
	}
	if s.wheel == nil {
		return
	}
	if !shelf.Empty() {
		s.wheel.centre.Y = min(s.wheel.centre.Y, shelf.Min.Y-margin-wheelHeight/2)
	}
	before := s.wheel.choice
	if s.wheel.update(in) {
		s.closeWheel()
	} else if s.wheel.choice != before {
		s.Sounds.Cue(cue.Move)
	}
}

func (s *signals) ping(in *input.State, focus render.Focus) {
	w, now := s.View.World, s.Canvas.Now
	// A second tap only changes the first ping, which the rate limit allows.
	if now < s.dangerUntil || s.allowed() {
		s.Send(world.Command{Kind: world.PlacePing, Pos: s.meant(in, focus)})
		s.dangerUntil = now + w.Rules.Pings.DoubleTap
	}
}

// meant is the place that a ping is about. With nothing to point by, that is a downed friend, a boss
// in view, or else the way that a pad's hero faces and the place where a keyboard's stands.
func (s *signals) meant(in *input.State, focus render.Focus) fixed.Vec {
	w := s.View.World
	hero := &w.Heroes[focus.Follow]
	switch {
	case in.PointerInUse && !in.OnPad:
		return s.inWorld(in.Pointer)
	case focus.Roam != nil:
		return *focus.Roam
	case in.Aim != fixed.Vec{}:
		return firstAlong(w, hero.Pos, in.Aim.Angle())
	}
	if downed := w.NearestHero(w.HeroesWhere((*world.Hero).Downed)&w.TeamOf(hero.Seat), hero.Pos); downed != nil {
		return downed.Pos
	}
	for boss := range bosses(w) {
		if w.Sees(hero, boss.Pos, 0) {
			return boss.Pos
		}
	}
	if in.OnPad {
		return hero.Pos.Add(hero.Facing.Step(pingReach))
	}
	return hero.Pos
}

// firstAlong is a downed hero or a boss that lies about that way, or else the ground ahead. A stick
// gives no distance.
func firstAlong(w *world.World, from fixed.Vec, way fixed.Angle) fixed.Vec {
	lies := func(place fixed.Vec) bool {
		distance := place.Sub(from).Len()
		return from.Add(way.Step(distance)).Sub(place).Len() < distance/3
	}
	for id := range w.HeroesWhere((*world.Hero).Downed).All() {
		if lies(w.Heroes[id].Pos) {
			return w.Heroes[id].Pos
		}
	}
	for boss := range bosses(w) {
		if lies(boss.Pos) {
			return boss.Pos
		}
	}
	return from.Add(way.Step(pingReach))
}

// allowed asks the rate limit, and tells the player if it refuses.
func (s *signals) allowed() bool {
	if s.View.World.CanSignal(s.Seat) {
		return true
	}
	s.refusedUntil = s.Canvas.Now + refusalLasts
	s.Sounds.Cue(cue.Error)
	return false
}

func (s *signals) openWheel(in *input.State) {
	window := s.Canvas.Bounds()
	box := canvas.Centred(window, wheelWidth, wheelHeight)
	if in.PointerInUse && !in.OnPad {
		box = canvas.Within(canvas.Around(in.Pointer, wheelWidth, wheelHeight), window)
	}
	s.wheel = newWheel(s.View.World.Rules.QuickChat.Messages, canvas.Centre(box))
}

func (s *signals) closeWheel() {
	if s.wheel != nil && s.wheel.choice != noChoice && s.allowed() {
		s.Send(world.Command{Kind: world.QuickChat, Value: uint8(s.wheel.choice)})
	}
	s.wheel = nil
}

func (s *signals) draw() {
	c := s.Canvas
	if s.wheel != nil {
		s.wheel.draw(c, s.Keys)
	}
	if c.Now < s.refusedUntil {
		line := canvas.Centred(c.Bounds(), c.Bounds().Dx(), widget.BannerHeight).Sub(image.Pt(0, speechAbove))
		widget.Banner{Glyph: "glyph/clock", Ink: canvas.Gold, Text: "Too many pings: wait a moment"}.Draw(c, line)
	}
}
