// Package hud is what one player sees and does during a run: the party's bars, the minimap, level-up
// cards, scores, pings and so on. It reads a view and sends commands.
//
// The HUD is a list of independent elements. Start with newElements in this file, and then
// context.go, which has what an element is given. layout.go says where each is placed.
package hud

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/net/session"
	"altair/render"
	"altair/ui/internal/hud/aiming"
	"altair/ui/internal/hud/tutorial"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// element is one part of the HUD. It keeps its own state, and knows no other element.
type element interface {
	// update runs in every tick, whether or not the element is shown.
	update(ctx context, t *tick)
	// draw starts with the canvas's opacity at 1.
	draw(ctx context, f *drawSpace)
}

// drawFunc is an element that has no state.
type drawFunc func(ctx context, f *drawSpace)

func (drawFunc) update(context, *tick)            {}
func (d drawFunc) draw(ctx context, f *drawSpace) { d(ctx, f) }

// group is a bit mask of element groups. Each HUD page or layout draws some of the groups.
type group uint16

const (
	inWorld group = 1 << iota // always shown, under the rest
	onTop                     // always shown, over the rest

	// A player with a view of their own sees one of these pages.
	combatPage
	cardsPage     // the world waits for a card to be chosen
	chestPage     // it waits for a chest to be closed. The build is left out, since it already has what the chest is yet to show.
	panelPage     // the build panel or the scoreboard
	bothPanelPage // both, which leaves no room for anything else
	dawnPage      // the run is won, and the scene has the screen to itself

	// The combat page and a shared couch view also show one of these.
	whileRunning
	whileWaiting // for disconnected players

	couchShared // once for the players who share a view
	couchCorner // once for each of them
	splitScreen

	runInfo = combatPage | couchShared
)

type listedElement struct {
	element
	groups group
}

// newElements lists the elements from bottom to top. They are drawn in this order and updated in
// reverse, so that what is on top gets the input first.
func newElements(p *Player) []listedElement {
	var clock, camera element = drawFunc(drawRunClock), spectatorCamera{}
	if p.View.Confirmed.Mode().HUD == data.ScoreHUD {
		clock, camera = drawFunc(drawMatchScore), &matchCamera{}
	}
	return []listedElement{
		{drawFunc(drawDashBars), inWorld},
		{drawFunc(drawAbilityMeters), inWorld},
		{drawFunc(drawEliteNames), inWorld},
		{drawFunc(drawNameTags), inWorld},
		{drawFunc(drawFreeCameraMarker), inWorld},
		{&teamBars{}, runInfo | cardsPage},
		{drawFunc(drawTopTeams), runInfo | cardsPage},
		{clock, runInfo | cardsPage | chestPage | panelPage},
		{crystalBar{}, runInfo | cardsPage | panelPage},
		{&minimapPanel{}, runInfo | cardsPage},
		{drawFunc(drawVoiceStatus), runInfo},
		{&bossBar{}, runInfo},
		{drawFunc(drawStageEventTrackers), runInfo},
		{&killFeed{}, runInfo},
		{&eventFeed{}, runInfo},
		{drawFunc(drawResumeCountdown), whileRunning},
		{drawFunc(drawSteppedAway), whileRunning},
		{&announcer{}, whileRunning},
		{drawFunc(drawPlayerStatus), whileRunning},
		{drawFunc(drawBlizzardNotice), whileRunning},
		{drawFunc(drawPauseVote), whileRunning},
		{&evolutionBanner{}, whileRunning},
		{&headline{}, whileRunning},
		{drawFunc(drawWaitingPanel), whileWaiting},
		{drawFunc(drawSessionBanners), runInfo | dawnPage},
		{&dawnTitle{}, dawnPage},
		{camera, runInfo},
		{deadMenus{}, runInfo},
		{&wispLessons{}, combatPage | couchCorner},
		{&deathPanel{}, combatPage},
		{drawFunc(drawCornerPanel), couchCorner},
		{&cardPicker{}, combatPage | cardsPage | couchCorner},
		{&chestReveal{}, combatPage | chestPage | couchCorner},
		{&tutorialHint{Tutorial: tutorial.Tutorial{Store: p.TutorialStore}}, whileRunning | cardsPage},
		{drawFunc(drawPointers), runInfo},
		{&netStats{}, combatPage | couchCorner},
		{drawFunc(drawLoadout), combatPage | cardsPage | panelPage},
		{&relicsAndStatuses{}, combatPage | cardsPage | panelPage | couchCorner},
		{&buildAndScores{}, panelPage | bothPanelPage},
		{&reticle{}, onTop},
		{&pingControl{}, onTop},
		{drawFunc(drawOwnerName), splitScreen},
	}
}

// Player is the player that a HUD belongs to. The values that its pointer fields refer to may change between calls.
type Player struct {
	Seat           world.SeatID
	View           *view.View
	Status         *session.Status
	Online         bool
	Send           func(world.Command)
	TutorialStore  tutorial.Store // nil turns the tutorial off
	Voices         *widget.VoiceStatus
	AimsByMovement bool // turns automatic aim off
	UnderMenu      bool // hides the hints and the network stats, which a menu would partly cover
	// OpenShop and OpenCodex are for a dead player. Both are nil where there are no menus.
	OpenShop, OpenCodex func()

	menu.Context // with the player's own Keys
	Scene        *render.Scene

	corner                   image.Rectangle // their panel in a shared view; otherwise empty
	cornerIndex, cornerCount int
}

// HUD lasts for one run.
type HUD struct {
	*Player
	elements       []listedElement
	mode           string // the game type that the elements were made for
	shared         sharedState
	updatedAt      fixed.Ticks
	trigger        aiming.Trigger
	dash           dashControl
	isAimClickHeld bool // the left button went down on the world, and not on a card or a menu
}

// New makes the HUD for a run.
func New(player Player) *HUD {
	focus := render.Focus{Follow: player.Seat, Own: player.Seat.AsSet()}
	return &HUD{
		Player: &player, elements: newElements(&player), mode: player.View.Confirmed.Mode().Key,
		shared: sharedState{focus: focus}, updatedAt: player.Canvas.Now,
	}
}

func (h *HUD) context() context { return context{h.Player, h.shared} }

// Focus is whom the scene should follow and highlight.
func (h *HUD) Focus() render.Focus { return h.shared.focus }

// ShowsReticle reports whether the HUD draws a reticle in place of the system's cursor.
func (h *HUD) ShowsReticle() bool { return isAiming(h.context()) && h.shared.aimsByPointer }

// AssignCorner gives the HUD the i-th of count corner panels. Call it before Update. With a count of 1, it gets the whole footer.
func (h *HUD) AssignCorner(i, count int) {
	h.corner, h.cornerIndex, h.cornerCount = image.Rectangle{}, 0, count
	if count > 1 {
		h.corner, h.cornerIndex = cornerBox(h.Canvas.Bounds(), i, count), i
	}
}

// Update handles a tick's events and input, and turns any input that the HUD didn't use into the hero's controls.
func (h *HUD) Update(events []world.Event, in *input.State) world.Input {
	if mode := h.View.Confirmed.Mode().Key; mode != h.mode { // in case a guest reconnects straight into the next run
		h.elements, h.mode = newElements(h.Player), mode
	}
	t := &tick{events: events, in: in, shared: &h.shared, elapsed: max(h.Canvas.Now-h.updatedAt, 1)}
	h.updatedAt, h.shared.focus.HUD = h.Canvas.Now, fenceInsets(h.Canvas.Bounds())
	h.dash.takePress(h.context(), t)
	for _, e := range slices.Backward(h.elements) {
		e.update(h.context(), t)
	}
	return h.heroInput(t)
}

// Draw paints the HUD over the scene, with the session's banners among its notices.
func (h *HUD) Draw(banners []widget.Banner) { h.drawGroups(inWorld|h.currentPage()|onTop, banners) }

// DrawSplitScreen is Draw for one part of a split screen.
func (h *HUD) DrawSplitScreen(banners []widget.Banner) {
	h.drawGroups(inWorld|h.currentPage()|onTop|splitScreen, banners)
}

func (h *HUD) currentPage() group {
	switch {
	case h.shared.openPanel != 0:
		return h.shared.openPanel
	case h.View.Confirmed.Run.Dawn.HasBegun():
		return dawnPage
	case h.shared.chestIsModal:
		return chestPage
	case h.shared.cards.isModal():
		return cardsPage
	}
	return combatPage
}

func (h *HUD) drawGroups(groups group, banners []widget.Banner) {
	if groups&runInfo != 0 && h.View.Confirmed.WaitingFor == 0 {
		groups |= whileRunning
	} else if groups&runInfo != 0 {
		groups |= whileWaiting
	}
	ctx := h.context()
	f := newDrawSpace(ctx, banners)
	for _, e := range h.elements {
		if e.groups&groups&(inWorld|onTop) != 0 {
			h.Canvas.AllowTextOverlap(func() { e.draw(ctx, f) })
		} else if e.groups&groups != 0 {
			e.draw(ctx, f)
		}
		h.Canvas.Opacity = 1
	}
}

// Couch holds the HUDs of players who share one view. Common elements are drawn once, and each player has a corner of the
// footer, with their cards above it.
type Couch []*HUD

// Draw is HUD.Draw for the shared view. Notices and pointers come from a living player's HUD, if there is one.
func (couch Couch) Draw(banners []widget.Banner) {
	living := slices.IndexFunc(couch, func(h *HUD) bool { return h.View.Confirmed.LivingSeats().Has(h.Seat) })
	if couch[0].View.Confirmed.Run.Dawn.HasBegun() {
		couch[max(living, 0)].drawGroups(inWorld|dawnPage, banners)
		return
	}
	couch[max(living, 0)].drawGroups(inWorld|couchShared, banners)
	for _, h := range couch {
		h.drawGroups(couchCorner, nil)
	}
	if i := slices.IndexFunc(couch, func(h *HUD) bool { return h.shared.openPanel != 0 }); i >= 0 {
		couch[i].Canvas.AllowTextOverlap(func() { couch[i].drawGroups(couch[i].currentPage(), nil) })
	}
	for _, h := range couch {
		h.drawGroups(onTop, nil)
	}
}
