package hud

import (
	"image"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render"
	"altair/ui/internal/canvas"
	"altair/ui/internal/cue"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const refusalLasts = fixed.Second * 3 / 2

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
	at := mostPressing(w, &w.Heroes[focus.Follow])
	if in.PointerInUse {
		at = s.inWorld(in.Pointer)
	} else if focus.Roam != nil {
		at = *focus.Roam
	}
	// A second tap only changes the first ping, which the rate limit allows.
	if now < s.dangerUntil || s.allowed() {
		s.Send(world.Command{Kind: world.PlacePing, Pos: at})
		s.dangerUntil = now + w.Rules.Pings.DoubleTap
	}
}

// mostPressing is what a ping with no pointer is about: a downed friend, a boss in view, or oneself.
func mostPressing(w *world.World, hero *world.Hero) fixed.Vec {
	if downed := w.NearestHero(w.HeroesWhere((*world.Hero).Downed)&w.TeamOf(hero.Seat), hero.Pos); downed != nil {
		return downed.Pos
	}
	for boss := range bosses(w) {
		if w.Sees(hero, boss.Pos, 0) {
			return boss.Pos
		}
	}
	return hero.Pos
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
	if in.PointerInUse {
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
		line := canvas.Centred(c.Bounds(), canvas.Width, widget.BannerHeight).Add(image.Pt(0, 36))
		widget.Banner{Glyph: "glyph/clock", Ink: canvas.Gold, Text: "Too many pings: wait a moment"}.Draw(c, line)
	}
}
