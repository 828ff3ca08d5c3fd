// Package hud is what one player sees and does during a run, besides moving: the party's bars, the
// minimap, markers, level-up cards, pings and quick chat. It reads a view and sends commands.
package hud

import (
	"image"

	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/session"
	"altair/render"
	"altair/ui/internal/canvas"
	"altair/ui/internal/cue"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// Player is whose HUD it is. What its pointers lead to may change between calls.
type Player struct {
	Seat   world.SeatID
	View   *view.View
	Status *session.Status
	Online bool
	Send   func(world.Command)

	Canvas *canvas.Canvas
	Scene  *render.Scene
	Keys   *input.Reader
	Sounds cue.Player
}

// hero is the player's own, as predicted.
func (p *Player) hero() *world.Hero { return &p.View.World.Heroes[p.Seat] }

// onCanvas is where a place was drawn.
func (p *Player) onCanvas(place fixed.Vec) image.Point {
	x, y := p.Scene.ToScreen(place)
	return image.Pt(int(x/p.Canvas.Scale()), int(y/p.Canvas.Scale()))
}

// inWorld is the place under a point of the canvas.
func (p *Player) inWorld(point image.Point) fixed.Vec {
	return p.Scene.ToWorld(float64(point.X)*p.Canvas.Scale(), float64(point.Y)*p.Canvas.Scale())
}

// HUD lasts for one run.
type HUD struct {
	*Player
	UnderMenu bool // hides the hints and the network's figures, which a menu would cut into

	focus    render.Focus
	feed     widget.Feed
	boss     bossWarning
	headline headline
	cards    cards
	signals  signals
	netStats netStats
}

// New makes the HUD for a run.
func New(player Player) *HUD {
	p := &player
	return &HUD{
		Player:  p,
		focus:   render.Focus{Follow: p.Seat, Own: p.Seat.Only()},
		cards:   cards{Player: p},
		signals: signals{Player: p},
	}
}

// Focus is whom the scene should follow and light up.
func (h *HUD) Focus() render.Focus { return h.focus }

// Update takes a tick's events and input, and returns what is left of the input to steer the hero.
func (h *HUD) Update(events []world.Event, in *input.State) world.Input {
	for i := range events {
		h.report(&events[i])
		h.proclaim(&events[i])
		h.boss.hear(&events[i], h.Canvas.Now)
	}
	if h.Canvas.Now >= h.boss.until { // a headline waits for a boss's warning, which has its place
		h.headline.left.CountDown()
	}
	h.aimCamera(in)
	h.focus.Highlight = h.hoveredSeats(in)
	h.netStats.update(h.Player, in)
	h.signals.update(in, h.focus, h.cards.shelf())
	h.cards.update(in)
	return h.steer(in)
}

func (h *HUD) steer(in *input.State) world.Input {
	var controls world.Input
	if way := in.Held.Direction(); way != (fixed.Vec{}) {
		controls.Buttons, controls.Move = world.Moving, world.Toward(way)
	}
	if in.Held.Has(input.Click) {
		controls.Buttons |= world.Aiming
		controls.Aim = world.Toward(h.inWorld(in.Pointer).Sub(h.View.HeroPos(h.Seat)))
	}
	return controls
}

// Draw paints the HUD over the scene. News is what the session has to say.
func (h *HUD) Draw(news []widget.Banner) {
	h.drawTags()
	h.drawSights()
	h.boss.draw(h.Player)
	h.drawTeam()
	h.drawClock()
	h.drawMinimap()
	h.drawFeed()
	h.drawBossBar()
	h.drawNotices(news)
	h.drawPointers()
	if !h.UnderMenu {
		h.netStats.draw(h.Player)
	}
	h.cards.draw()
	h.drawLoadout() // after the cards, which dim the rest: it is what they add to
	h.signals.draw()
}
