package hud

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const (
	// freeCameraSpeed is in pixels a second. It crosses a view in two seconds.
	freeCameraSpeed = 640 * fixed.One
	// deathCameraDelay is how long the camera stays where the player died, so that they see what happened.
	deathCameraDelay = fixed.Second
)

// spectatorCamera follows the player's hero while it is on the map, and then their wisp. With neither, it follows a
// teammate until the player moves it freely.
type spectatorCamera struct{}

func (spectatorCamera) update(ctx context, t *tick) {
	w, focus := ctx.View.Confirmed, &t.shared.focus
	if w.SeatsOnMap().Has(ctx.Seat) {
		focus.Follow, focus.FreeCamera = ctx.Seat, nil
		return
	}
	if ctx.hasWisp() && !w.Run.Dawn.HasBegun() {
		followWisp(ctx, t)
		return
	}
	next := t.in.Pressed.Has(action.Next)
	if next && focus.FreeCamera != nil {
		focus.FreeCamera, next = nil, false
	}
	if living := w.LivingSeats(); living != 0 && (next || !living.Has(focus.Follow)) {
		focus.Follow = nextSeat(focus.Follow, living)
	}
	ctx.focus = *focus
	// Only a new key press frees the camera, so a key still held from the fight doesn't.
	isFree := focus.FreeCamera != nil || t.in.Pressed.Direction() != (fixed.Vec{})
	if w.Run.Fence.IsUp() || w.Run.Dawn.HasBegun() { // the scene shows all that there is to see
		focus.FreeCamera = nil
	} else if isSpectating(ctx) && isFree && t.in.Move != (fixed.Vec{}) && !ctx.wheelOpen {
		focus.FreeCamera = new(w.MoveFlier(ctx.cameraCenter(), t.in.Move.Angle().Vec(freeCameraSpeed.PerTick())))
	}
}

func (spectatorCamera) draw(ctx context, f *drawSpace) {
	if !isSpectating(ctx) || ctx.UnderMenu {
		return
	}
	follow := ctx.Hint("hud.next_teammate", action.Next)
	if ctx.focus.FreeCamera != nil {
		follow.Label = i18n.T("hud.follow", ctx.seatName(ctx.focus.Follow))
	}
	hints := []widget.Hint{follow, ctx.Hint("hud.free_camera", action.Up, action.Left, action.Down, action.Right), ctx.Hint("hud.ping_or_chat", action.Ping)}
	if ctx.hasWisp() {
		hints = wispHints(ctx)
	}
	box := hintsBox(ctx.Canvas.Bounds())
	widget.DrawShadedHints(ctx.Canvas, box, append(hints, deadMenuHints(ctx)...)...)
	f.keepClear = append(f.keepClear, box)
}

// drawFreeCameraMarker marks the middle of a free camera, where pings land for a player with no mouse.
func drawFreeCameraMarker(ctx context, _ *drawSpace) {
	if ctx.focus.FreeCamera != nil && !ctx.cameraFramesCouch() {
		ctx.Canvas.DrawCorners(canvas.Centered(ctx.Canvas.Bounds(), 22, 22), canvas.Plain)
	}
}

// matchCamera follows a dead player's killer or a teammate. It never moves freely, which would let dead players scout.
type matchCamera struct{ offMapTicks fixed.Ticks }

func (m *matchCamera) update(ctx context, t *tick) {
	hero, watchable, follow := ctx.ownHero(), watchableSeats(ctx), &t.shared.focus.Follow
	before := m.offMapTicks
	m.offMapTicks += t.elapsed
	switch step := t.in.Pressed.Axis(action.Left, action.Right); {
	case ctx.View.Confirmed.SeatsOnMap().Has(ctx.Seat):
		*follow, m.offMapTicks = ctx.Seat, 0
	case m.offMapTicks < deathCameraDelay && hero.State == world.Dead || watchable == 0:
	case before < deathCameraDelay && m.offMapTicks >= deathCameraDelay && watchable.Has(hero.Killer):
		*follow = hero.Killer
	case !watchable.Has(*follow):
		*follow = nextSeat(*follow, watchable)
	case step != 0:
		index := (watchable & (follow.AsSet() - 1)).Count()
		*follow = watchable.Nth(index + watchable.Count() + int32(step))
	}
}

func (*matchCamera) draw(ctx context, _ *drawSpace) {
	window := ctx.Canvas.Bounds()
	if !isSpectating(ctx) || ctx.UnderMenu || ctx.focus.Follow == ctx.Seat || isCompact(window) {
		return
	}
	banner := newBanner("glyph/cursor", canvas.Plain, "hud.watching_player", ctx.seatName(ctx.focus.Follow))
	if watchableSeats(ctx).Count() > 1 {
		banner.Key = ctx.Keys.Prompt(action.Left, action.Right)
	}
	banner.Draw(ctx.Canvas, hintsBox(window))
}

// watchableSeats is the player's team and killer. Someone who is not in the match may watch anyone.
func watchableSeats(ctx context) world.SeatSet {
	w := ctx.View.Confirmed
	if hero := ctx.ownHero(); hero.State != world.NoHero {
		return w.LivingSeats() & (w.TeamSeats(ctx.Seat) | hero.Killer.AsSet())
	}
	return w.LivingSeats()
}

// isSpectating is false for a player who is away, because their movement keys must bring them back instead of moving the camera.
func isSpectating(ctx context) bool {
	return ctx.ownHero().State == world.Dead || ctx.ownHero().State == world.NoHero
}

// nextSeat is the next seat of a set, wrapping around. The set must not be empty.
func nextSeat(id world.SeatID, set world.SeatSet) world.SeatID {
	upTo := id.AsSet() | (id.AsSet() - 1)
	return set.Nth((set & upTo).Count())
}
