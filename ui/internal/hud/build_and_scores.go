package hud

import (
	"image"
	"log/slog"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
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

// nextPageTime is how soon after letting go another press turns the page. A later one starts again at the first.
const nextPageTime = 2 * fixed.Second

// buildAndScores shows the build panel, the scoreboard or both while a key is held. What does not fit is on further pages,
// which each press turns.
type buildAndScores struct {
	presses    int // since the first page
	turnsUntil fixed.Ticks
	pauses     bool // its vote to pause has been sent
}

func (b *buildAndScores) update(ctx context, t *tick) {
	b.updatePanel(ctx, t)
	b.votePause(ctx, t.shared.openPanel != 0)
}

// votePause stops the world while a lone player reads their build, which is too long to read in a fight.
func (b *buildAndScores) votePause(ctx context, isOpen bool) {
	w := ctx.View.Confirmed
	pauses := isOpen && w.Mode().HUD != data.ScoreHUD && w.HumanSeats().Count() == 1
	if pauses != b.pauses && !ctx.UnderMenu { // the pause menu takes the vote over
		ctx.Send(world.Command{Kind: world.VotePause, Value: world.BoolToByte(pauses)})
	}
	b.pauses = pauses
}

func (b *buildAndScores) updatePanel(ctx context, t *tick) {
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
		if b.presses++; ctx.Canvas.Now >= b.turnsUntil {
			b.presses = 0
		}
	}
	b.turnsUntil = ctx.Canvas.Now + nextPageTime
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
	if ctx.openPanel == bothPanelPage {
		left.Min.Y, left.Max.Y = margin, margin+min(heightAboveScoreboard(ctx), buildPageHeight)
		right.Min.Y, right.Max.Y = left.Min.Y, left.Max.Y
		box = horizontallyCenteredBox(window, scoreboardWidth, left.Max.Y+margin, left.Max.Y+margin+height)
	}
	if hasBuild(ctx) {
		build, scorePages := buildpanel.New(c, left, right, w, ctx.displayedHero()), 0
		if w.Mode().HUD == data.ScoreHUD && ctx.openPanel != bothPanelPage {
			scorePages = 1
		}
		if spread := b.presses%(scorePages+build.Spreads()) - scorePages; spread >= 0 {
			build.Draw(spread, ctx.Keys.Prompt(action.BuildPanel))
			if ctx.openPanel != bothPanelPage {
				return
			}
		}
	}
	c.MarkOverlay(box)
	c.DrawRaisedTile(box, canvas.Fade(assets.Night[0], 0.9), assets.Night[3])
	c.DrawCorners(box, canvas.Amber)
	table.Draw(c, box.Inset(scoreboardPadding))
}
