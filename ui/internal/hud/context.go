package hud

import (
	"image"
	"image/color"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/render"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	// fadedOpacity is the opacity of a panel with danger under it.
	fadedOpacity = 0.4
	// fadeDistance is how close danger comes, in units, before a panel starts to fade.
	fadeDistance = 24
	// fadeDuration is how long a notice takes to fade in or out.
	fadeDuration = fixed.Second / 3
)

// sharedState is the only state that elements share. They can change it only in update, through the tick.
type sharedState struct {
	focus         render.Focus
	cards         cardLayout // zero unless cards are shown
	openPanel     group      // panelPage, bothPanelPage or 0
	chestIsModal  bool       // the world waits for a chest's reveal to be closed
	wheelOpen     bool
	aimsByPointer bool
	pointer       image.Point
	busyUntil     fixed.Ticks // until then, a notice needs the player's attention
	alarmUntil    fixed.Ticks // until then, the crystal counts as under attack
}

// context is what an element may read. It is passed by value, with a copy of the shared state.
type context struct {
	*Player
	sharedState
}

// tick is the input and the output of one update.
type tick struct {
	events []world.Event
	in     *input.State
	shared *sharedState
	// elapsed is the ticks of real time since the last update. A slow machine skips updates, so timers must count this.
	elapsed fixed.Ticks
	// pressesTaken stops this tick's presses from also firing aimed weapons, which may share keys with an element.
	pressesTaken bool
}

// drawSpace is the space that elements share while they are drawn.
type drawSpace struct {
	sessionBanners []widget.Banner
	// notices and feed are the free parts of two columns. Elements cut what they use off the top.
	notices, feed image.Rectangle
	// panels are the boxes that hide the world. Pointers avoid them, and point at teammates behind them.
	panels []image.Rectangle
	// keepClear lists other boxes that pointers avoid.
	keepClear []image.Rectangle
}

func newDrawSpace(ctx context, banners []widget.Banner) *drawSpace {
	w, window := ctx.View.World, ctx.Canvas.Bounds()
	f := &drawSpace{sessionBanners: banners, notices: noticeBox(window), feed: feedBox(window, hintsBox(window).Min.Y)}
	if !ctx.cards.area.Empty() {
		f.feed = feedBox(window, ctx.cards.area.Min.Y)
	}
	if ctx.usesSideColumns() {
		f.notices = f.notices.Intersect(betweenSideColumns(ctx))
	}
	switch {
	case ctx.isFenced():
		f.notices.Min.Y = fencedTopHeight + 1
	case w.Mode().HUD != data.ScoreHUD || hasBoss(w):
	case w.Mode().HasCrystal():
		f.notices.Min.Y = crystalBox(window).Max.Y + 2
	default:
		f.notices.Min.Y = scoreBox(window).Max.Y + 2
	}
	return f
}

func (ctx context) worldToCanvas(pos fixed.Vec) image.Point {
	x, y := ctx.Scene.ToScreen(pos)
	return image.Pt(int(x/ctx.Canvas.Scale()), int(y/ctx.Canvas.Scale()))
}

func (ctx context) canvasToWorld(point image.Point) fixed.Vec {
	return ctx.Scene.ToWorld(float64(point.X)*ctx.Canvas.Scale(), float64(point.Y)*ctx.Canvas.Scale())
}

func (ctx context) cameraCenter() fixed.Vec {
	if ctx.focus.FreeCamera != nil {
		return *ctx.focus.FreeCamera
	}
	return ctx.View.HeroPos(ctx.focus.Follow)
}

// cameraFramesCouch reports whether the camera keeps all this machine's heroes in view.
func (ctx context) cameraFramesCouch() bool {
	w := ctx.View.World
	return ctx.sharesView() && w.SharedViewSeats(w.Seats[ctx.Seat].Machine) != 0
}

func (ctx context) cameraView() world.CouchView {
	if ctx.cameraFramesCouch() {
		return ctx.View.CouchView(ctx.View.World.Seats[ctx.Seat].Machine)
	}
	return world.CouchView{Center: ctx.cameraCenter(), Zoom: fixed.One}
}

func (ctx context) sharesView() bool { return !ctx.corner.Empty() }

// cornerStack is the player's corner of a shared view, with any tray above it.
func (ctx context) cornerStack() image.Rectangle {
	if !ctx.showsTray() {
		return ctx.corner
	}
	return ctx.corner.Union(cornerTrayBox(ctx.corner))
}

func (ctx context) showsTray() bool {
	return ctx.View.Confirmed.Mode().Loadout.Cards && (hasRoomForTrayAndCards(ctx.Canvas.Bounds()) || !ctx.ownHero().Offer.IsOpen())
}

// worldWaits reports whether the world stands still until the player has taken a card or closed a chest.
func (ctx context) worldWaits() bool {
	w := ctx.View.Confirmed
	return w.HumanSeats().Count() == 1 && w.IsPaused()
}

// sharedViewSeats returns the seats that have a corner panel in the player's view. It is empty unless the view is shared.
func (ctx context) sharedViewSeats() world.SeatSet {
	if w := ctx.View.Confirmed; ctx.sharesView() {
		return w.SeatsOf(w.Seats[ctx.Seat].Machine)
	}
	return 0
}

// ownHero is from the confirmed world, which is never rolled back.
func (ctx context) ownHero() *world.Hero { return &ctx.View.Confirmed.Heroes[ctx.Seat] }

// displayedHero is the hero whose build and bars are shown: the one that the camera follows, unless
// the player is waiting to respawn.
func (ctx context) displayedHero() *world.Hero {
	if ctx.awaitsRespawn() {
		return ctx.ownHero()
	}
	return &ctx.View.Confirmed.Heroes[ctx.focus.Follow]
}

// awaitsRespawn reports whether the player is dead, and is shown the death panel.
func (ctx context) awaitsRespawn() bool {
	w := ctx.View.Confirmed
	return ctx.ownHero().State == world.Dead && (w.Mode().HUD == data.ScoreHUD || w.Run.Respawn.When != data.RespawnOnRescue)
}

func (ctx context) seatName(id world.SeatID) string {
	return widget.SeatName(&ctx.View.Confirmed.Seats[id])
}

// panelOpacity fades a panel when a boss, an enemy's projectile or a hero of a shared view is under it.
func (ctx context) panelOpacity(panel image.Rectangle) float64 {
	w, opacity := ctx.View.World, ctx.sharedViewOpacity(panel)
	for _, boss := range activeBosses(w) {
		opacity = min(opacity, opacityByDistance(panel, ctx.worldToCanvas(boss.Pos)))
	}
	for i := range w.Hazards {
		if hazard := &w.Hazards[i]; hazard.Shape == world.Missile {
			opacity = min(opacity, opacityByDistance(panel, ctx.worldToCanvas(hazard.Pos)))
		}
	}
	return opacity
}

// sharedViewOpacity fades a panel over the heroes of a shared view or a fenced fight, who can be anywhere in the window.
func (ctx context) sharedViewOpacity(panel image.Rectangle) float64 {
	w, seats, opacity := ctx.View.World, ctx.sharedViewSeats(), 1.0
	if boss := w.Enemy(w.Run.Fence.Boss); boss != nil {
		seats, opacity = world.AllSeats, opacityByDistance(panel, ctx.worldToCanvas(boss.Pos))
	}
	for id := range (seats & (w.SeatsOnMap() | w.WispSeats())).All() {
		opacity = min(opacity, opacityByDistance(panel, ctx.worldToCanvas(ctx.View.HeroPos(id))))
	}
	return opacity
}

// opacityByDistance changes gradually, so that a passing shot does not make the panel blink.
func opacityByDistance(panel image.Rectangle, danger image.Point) float64 {
	gap := max(panel.Min.X-danger.X, danger.X-panel.Max.X, panel.Min.Y-danger.Y, danger.Y-panel.Max.Y, 0)
	return min(fadedOpacity+(1-fadedOpacity)*float64(gap)/fadeDistance, 1)
}

// stackBanner is Banner.DrawStacked, faded over the heroes of a shared view.
func (ctx context) stackBanner(b widget.Banner, area *image.Rectangle, align canvas.Align) bool {
	c, opacity := ctx.Canvas, ctx.Canvas.Opacity
	defer func() { c.Opacity = opacity }()
	if c.Opacity = min(opacity, ctx.sharedViewOpacity(b.StackedBox(c, *area, align))); ctx.isFenced() {
		c.Opacity = min(c.Opacity, fencedBannerOpacity)
	}
	return b.DrawStacked(c, area, align)
}

func newBanner(glyph string, clr color.RGBA, id msg.ID, args ...any) widget.Banner {
	return widget.Banner{Glyph: glyph, Color: clr, Text: i18n.T(id, args...)}
}

func activeBosses(w *world.World) (bosses []*world.Enemy) {
	for i := range w.Run.BossFights {
		fight := &w.Run.BossFights[i]
		if boss := w.Enemy(fight.Boss); fight.IsActive() && boss != nil {
			bosses = append(bosses, boss)
		}
	}
	return bosses
}

func hasBoss(w *world.World) bool { return len(activeBosses(w)) > 0 }

// tickFraction is part/whole, limited to the range from 0 to 1.
func tickFraction(part, whole fixed.Ticks) float64 {
	return min(max(float64(part)/float64(max(whole, 1)), 0), 1)
}

func distanceInMeters(w *world.World, offset fixed.Vec) int32 {
	return offset.Len().Div(w.Rules.Camera.PixelsPerMetre).Floor()
}
