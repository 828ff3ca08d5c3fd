package hud

import (
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// dawnTitle is all that the HUD shows at dawn: a title in the sky, and the run's coins counting up.
type dawnTitle struct{ coins float64 }

func (d *dawnTitle) update(ctx context, t *tick) {
	const catchUp = 0.03 // of the gap, in each tick
	w := ctx.View.Confirmed
	if payout := float64(w.Payout(ctx.ownHero())); w.Run.Dawn.HasBegun() {
		d.coins = min(d.coins+float64(t.elapsed)*max(catchUp*(payout-d.coins), 0.3), payout)
	} else {
		d.coins = payout
	}
}

func (d *dawnTitle) draw(ctx context, _ *drawSpace) {
	c, w := ctx.Canvas, ctx.View.Confirmed
	c.Opacity = tickFraction(w.Run.Dawn.Age-w.DawnTiming().Wait-fixed.Second, fixed.Second)
	if c.Opacity == 0 {
		return
	}
	window, title, detail := c.Bounds(), i18n.Upper(i18n.T("summary.cleared")), i18n.Text(dawnDetail(w))
	width := min(max(c.TextWidth(canvas.Display, title), c.TextWidth(canvas.Body, detail))+6*margin, window.Dx())
	box := horizontallyCenteredBox(window, width, window.Max.Y-62, window.Max.Y-24)
	c.Fill(box, canvas.Fade(canvas.Dark, 0.6))
	c.DrawCorners(box, canvas.Gold)
	c.DrawText(canvas.CutTop(&box, 24), canvas.Display.WithColor(canvas.Gold).Centered(), title)
	c.DrawText(canvas.CutTop(&box, 12), canvas.Body.WithColor(canvas.Bright).Centered(), detail)
	if w.PaysCoins() && ctx.ownHero().State != world.NoHero && !ctx.sharesView() {
		line := horizontallyCenteredBox(window, 80, window.Max.Y-22, window.Max.Y-6)
		c.Fill(line, canvas.Fade(canvas.Dark, 0.6))
		widget.DrawCenteredIconLabel(c, line, "glyph/coin", canvas.Heading.WithColor(canvas.Gold), i18n.Number(int32(d.coins)))
	}
}

func dawnDetail(w *world.World) msg.Message {
	last := world.Find(w.Run.BossFights[:], func(f *world.BossFight) bool { return f.Won && f.EndTick == w.Run.Clock })
	if w.Run.Dawn.Outcome != world.Victory || last == nil {
		return msg.New("hud.dawn_clear")
	}
	return msg.New("hud.dawn_victory", msg.Content(w.Rules.Enemies[last.Kind].Name))
}
