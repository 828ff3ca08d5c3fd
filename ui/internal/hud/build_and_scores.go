package hud

import (
	"image"
	"log/slog"

	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/buildpanel"
	"altair/ui/internal/hud/scoreboard"
)

const (
	scoreboardWidth    = 420
	scoreboardPadding  = 5
	minBuildPageHeight = 236
)

// buildAndScores shows the build panel, the scoreboard or both while a key is held. If both do not fit,
// they alternate with each press.
type buildAndScores struct{ scoresFirst bool }

func (b *buildAndScores) update(ctx context, t *tick) {
	w := ctx.View.Confirmed
	hasScores := w.Mode().HUD == data.ScoreHUD
	// By default the same key switches the camera to the next teammate, which takes priority for a spectator.
	movesCamera := t.in.Held.Has(action.Next) && !w.SeatsOnMap().Has(ctx.Seat)
	if !t.in.Held.Has(action.BuildPanel) || !hasScores && (movesCamera || w.Heroes[ctx.focus.Follow].State == world.NoHero) {
		t.shared.openPanel = 0
		return
	}
	if ctx.openPanel == 0 {
		slog.Debug("build panel")
		b.scoresFirst = !b.scoresFirst
	}
	if t.shared.openPanel = panelPage; hasScores && hasBuild(ctx) && heightAboveScoreboard(ctx) >= minBuildPageHeight {
		t.shared.openPanel = bothPanelPage
	}
}

func hasBuild(ctx context) bool { return showsBuild(ctx) && ctx.displayedHero().State != world.NoHero }

func heightAboveScoreboard(ctx context) int {
	return ctx.Canvas.Bounds().Dy() - scoreboard.Table{World: ctx.View.Confirmed}.Height() - 2*scoreboardPadding - 3*margin
}

func (b *buildAndScores) draw(ctx context, _ *drawSpace) {
	c, w := ctx.Canvas, ctx.View.Confirmed
	window, table := c.Bounds(), scoreboard.Table{World: w, Own: ctx.focus.Own, Voices: ctx.Voices}
	if ctx.Online {
		table.Status = ctx.Status
	}
	height := table.Height() + 2*scoreboardPadding
	left, right := buildPageBoxes(window)
	area := image.Rect(margin, clockBox(window).Max.Y+2, window.Max.X-margin, window.Max.Y-margin)
	box := canvas.ClampBox(canvas.Centered(window, min(scoreboardWidth, area.Dx()), min(height, area.Dy())), area)
	switch {
	case ctx.openPanel == bothPanelPage:
		left.Min.Y, left.Max.Y = margin, margin+min(heightAboveScoreboard(ctx), buildPageHeight)
		right.Min.Y, right.Max.Y = left.Min.Y, left.Max.Y
		buildpanel.Draw(c, left, right, w.Rules, ctx.displayedHero())
		box = horizontallyCenteredBox(window, scoreboardWidth, left.Max.Y+margin, left.Max.Y+margin+height)
	case hasBuild(ctx) && (w.Mode().HUD != data.ScoreHUD || !b.scoresFirst):
		buildpanel.Draw(c, left, right, w.Rules, ctx.displayedHero())
		return
	}
	c.MarkOverlay(box)
	c.DrawRaisedTile(box, canvas.Fade(assets.Night[0], 0.9), assets.Night[3])
	c.DrawCorners(box, canvas.Amber)
	table.Draw(c, box.Inset(scoreboardPadding))
}
