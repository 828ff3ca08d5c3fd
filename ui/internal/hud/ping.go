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
	rateLimitNoticeDuration = fixed.Second * 3 / 2
	// stickPingDistance is how far ahead a stick marks, in pixels: clear of the hero, and well within the view.
	stickPingDistance = 200 * fixed.One
)

// pingControl is the ping button: a tap marks a place, and a hold opens the quick-chat wheel.
type pingControl struct {
	*Player
	button           input.TapOrHold
	wheel            *chatWheel // nil while closed
	dangerUntil      fixed.Ticks
	rateLimitedUntil fixed.Ticks
}

// update keeps the wheel off the shelf of cards.
func (p *pingControl) update(in *input.State, focus render.Focus, cardArea image.Rectangle) {
	switch p.button.Update(in.Held.Has(input.Ping)) {
	case input.Tapped:
		p.sendPing(in, focus)
	case input.HoldBegan:
		p.openWheel(in)
	case input.HoldEnded:
		p.closeWheel()
	}
	if p.wheel == nil {
		return
	}
	if !cardArea.Empty() {
		p.wheel.center.Y = min(p.wheel.center.Y, cardArea.Min.Y-margin-wheelHeight/2)
	}
	before := p.wheel.choice
	if p.wheel.update(in) {
		p.closeWheel()
	} else if p.wheel.choice != before {
		p.Sounds.Play(cue.Move)
	}
}

func (p *pingControl) sendPing(in *input.State, focus render.Focus) {
	w, now := p.View.World, p.Canvas.Now
	// A second tap only changes the first ping, which the rate limit allows.
	if now < p.dangerUntil || p.checkRateLimit() {
		p.Send(world.Command{Kind: world.PlacePing, Pos: p.pingTarget(in, focus)})
		p.dangerUntil = now + w.Rules.Pings.DoubleTap
	}
}

// pingTarget is the place that a ping is about. With nothing to point by, that is a downed friend, a boss
// in view, or else the way that a pad's hero faces and the place where a keyboard's stands.
func (p *pingControl) pingTarget(in *input.State, focus render.Focus) fixed.Vec {
	w := p.View.World
	hero := &w.Heroes[focus.Follow]
	switch {
	case in.PointerInUse && !in.OnPad:
		return p.canvasToWorld(in.Pointer)
	case focus.FreeCamera != nil:
		return *focus.FreeCamera
	case in.Aim != fixed.Vec{}:
		return pingTargetAlong(w, hero.Pos, in.Aim.Angle())
	}
	if downed := w.NearestHero(w.HeroesWhere((*world.Hero).Downed)&w.TeamSeats(hero.Seat), hero.Pos); downed != nil {
		return downed.Pos
	}
	for boss := range activeBosses(w) {
		if w.IsInView(hero, boss.Pos, 0) {
			return boss.Pos
		}
	}
	if in.OnPad {
		return hero.Pos.Add(hero.Facing.Vec(stickPingDistance))
	}
	return hero.Pos
}

// pingTargetAlong is a downed hero or a boss that lies about that way, or else the ground ahead. A stick
// gives no distance.
func pingTargetAlong(w *world.World, from fixed.Vec, direction fixed.Angle) fixed.Vec {
	isInDirection := func(pos fixed.Vec) bool {
		distance := pos.Sub(from).Len()
		return from.Add(direction.Vec(distance)).Sub(pos).Len() < distance/3
	}
	for id := range w.HeroesWhere((*world.Hero).Downed).All() {
		if isInDirection(w.Heroes[id].Pos) {
			return w.Heroes[id].Pos
		}
	}
	for boss := range activeBosses(w) {
		if isInDirection(boss.Pos) {
			return boss.Pos
		}
	}
	return from.Add(direction.Vec(stickPingDistance))
}

// checkRateLimit asks the rate limit, and tells the player if it refuses.
func (p *pingControl) checkRateLimit() bool {
	if p.View.World.CanSignal(p.Seat) {
		return true
	}
	p.rateLimitedUntil = p.Canvas.Now + rateLimitNoticeDuration
	p.Sounds.Play(cue.Error)
	return false
}

func (p *pingControl) openWheel(in *input.State) {
	window := p.Canvas.Bounds()
	box := canvas.Centered(window, wheelWidth, wheelHeight)
	if in.PointerInUse && !in.OnPad {
		box = canvas.ClampBox(canvas.BoxAround(in.Pointer, wheelWidth, wheelHeight), window)
	}
	p.wheel = newChatWheel(p.View.World.Rules.QuickChat.Messages, canvas.Center(box))
}

func (p *pingControl) closeWheel() {
	if p.wheel != nil && p.wheel.choice != noChoice && p.checkRateLimit() {
		p.Send(world.Command{Kind: world.QuickChat, Value: uint8(p.wheel.choice)})
	}
	p.wheel = nil
}

func (p *pingControl) draw() {
	c := p.Canvas
	if p.wheel != nil {
		p.wheel.draw(c, p.Keys)
	}
	if c.Now < p.rateLimitedUntil {
		line := canvas.Centered(c.Bounds(), c.Bounds().Dx(), widget.BannerHeight).Sub(image.Pt(0, speechBubbleOffset))
		widget.Banner{Glyph: "glyph/clock", Color: canvas.Gold, Text: "Too many pings: wait a moment"}.Draw(c, line)
	}
}
