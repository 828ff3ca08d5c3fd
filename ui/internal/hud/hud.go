// Package hud is what one player sees and does during a run, besides moving: the party's bars, the
// minimap, markers, level-up cards, the build sheet, scores, arms, lessons, pings and quick chat. It
// reads a view and sends commands.
//
// Start with HUD.Update in hud.go and HUD.Draw in draw.go, which each read as a list of the parts.
// Most parts have one file, and layout.go says where they stand. The level-up cards are in cards*.go,
// and what changes when players share a view is in couch*.go.
package hud

import (
	"image"

	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/session"
	"altair/render"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/tutorial"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// Player is whose HUD it is. What its pointers lead to may change between calls.
type Player struct {
	Seat          world.SeatID
	View          *view.View
	Status        *session.Status
	Online        bool
	Send          func(world.Command)
	TutorialStore tutorial.Store // nil teaches nothing
	Voices        *widget.VoiceStatus

	Canvas *canvas.Canvas
	Scene  *render.Scene
	Keys   *input.Reader
	Sounds cue.Player

	corner image.Rectangle // their panel in a shared view; otherwise empty
}

// worldToCanvas is where a place was drawn.
func (p *Player) worldToCanvas(pos fixed.Vec) image.Point {
	x, y := p.Scene.ToScreen(pos)
	return image.Pt(int(x/p.Canvas.Scale()), int(y/p.Canvas.Scale()))
}

// canvasToWorld is the place under a point of the canvas.
func (p *Player) canvasToWorld(point image.Point) fixed.Vec {
	return p.Scene.ToWorld(float64(point.X)*p.Canvas.Scale(), float64(point.Y)*p.Canvas.Scale())
}

// HUD lasts for one run.
type HUD struct {
	*Player
	UnderMenu bool // hides the hints and the network's figures, which a menu would cut into

	focus       render.Focus
	feed        widget.Feed
	bossWarning bossWarning
	headline    headline
	cards       cardPicker
	ping        pingControl
	netStats    netStats
	spotlight   spotlight
	tutorial    tutorial.Tutorial
	aim         aimState
	matchFeed   matchFeed

	offMapTicks    fixed.Ticks
	buildPanelOpen bool
	scoresFirst    bool // of the pages that take turns
}

// New makes the HUD for a run.
func New(player Player) *HUD {
	p := &player
	return &HUD{
		Player:   p,
		focus:    render.Focus{Follow: p.Seat, Own: p.Seat.AsSet()},
		cards:    cardPicker{Player: p},
		ping:     pingControl{Player: p},
		tutorial: tutorial.Tutorial{Store: p.TutorialStore},
	}
}

// Focus is whom the scene should follow and light up.
func (h *HUD) Focus() render.Focus { return h.focus }

// Update takes a tick's events and input, and returns what is left of the input to steer the hero.
func (h *HUD) Update(events []world.Event, in *input.State) world.Input {
	for i := range events {
		h.addToFeed(&events[i])
		h.showHeadline(&events[i])
		h.bossWarning.handleEvent(&events[i], h.Canvas.Now)
		h.handleMatchEvent(&events[i])
	}
	h.headline.remaining.CountDown()
	h.updateCamera(in)
	h.focus.Highlight = h.updateHighlightedSeats(in)
	h.netStats.update(h.Player, in)
	h.ping.update(in, h.focus, h.cards.occupiedArea())
	presses := in.Pressed
	if h.cards.consumesInput(in) {
		presses = 0
	}
	h.cards.update(in)
	h.updateBuildPanel(in)
	h.updateTutorial(events, in)
	return h.heroInput(in, presses)
}

func (h *HUD) updateTutorial(events []world.Event, in *input.State) {
	w := h.View.Confirmed
	busy := h.cards.isVisible() || h.headline.remaining > 0 || h.bossWarning.isVisible(h.Canvas.Now) || hasBoss(w) || mostUrgentDownedTeammate(w, h.Seat) != nil
	h.tutorial.Update(&tutorial.Context{
		World: w, Hero: &w.Heroes[h.Seat], Events: events, Input: in, Keys: h.Keys, ChoosingCard: h.cards.isVisible(), Busy: busy,
	})
}
