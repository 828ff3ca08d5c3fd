package gametype

import (
	"image"
	"slices"

	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// drawCard sums up the next match, whichever tab is open.
func (s *screen) drawCard() {
	c, mode, gameMap := s.Canvas, s.Mode(), &s.Rules.Maps[s.Settings.Map]
	box := c.DrawPanel(s.card)
	head := canvas.CutTop(&box, 36)
	icon := canvas.CutLeft(&head, 36)
	widget.DrawTile(c, icon, false)
	c.DrawSpriteWith(icon, canvas.SpriteOptions{Name: "icon/" + mode.Look, Zoom: 2})
	canvas.CutLeft(&head, 6)
	c.DrawText(canvas.CutTop(&head, 14), canvas.Heading.WithColor(canvas.Gold), i18n.Text(DisplayName(mode, s.Settings.Title)))
	c.DrawText(canvas.CutTop(&head, 10), canvas.Body.WithColor(canvas.Plain), i18n.Content(gameMap.Name))
	c.DrawText(head, canvas.Body.WithColor(canvas.Info), DescribePlayers(mode))

	canvas.CutTop(&box, widget.Gap)
	drawMapPreview(c, canvas.CutTop(&box, 104), gameMap, mode)
	canvas.CutTop(&box, widget.Gap)

	notice, text, ink := canvas.CutBottom(&box, 26), NoCoinsReason(s.Rules, s.Edited, &s.Settings), canvas.Amber
	if text == "" {
		text, ink = "gametype.earns_coins", canvas.Good
	}
	c.DrawPlate(notice, canvas.Mix(canvas.Dark, ink, 0.12), canvas.Mix(canvas.Dark, ink, 0.6))
	c.DrawText(notice.Inset(widget.Gap), canvas.Body.WithColor(ink).Centered(), i18n.T(text))
	drawRuleSummaries(c, box, SummarizeRules(s.Lobby))
}

// drawRuleSummaries drops the unchanged rules first, if there is no room for all.
func drawRuleSummaries(c *canvas.Canvas, box image.Rectangle, summaries []RuleSummary) {
	const rowHeight = 11
	rows := box.Dy() / rowHeight
	for i := len(summaries) - 1; i >= 0 && len(summaries) > rows; i-- {
		if !summaries[i].Changed {
			summaries = slices.Delete(summaries, i, i+1)
		}
	}
	if len(summaries) > rows {
		last := canvas.Box(box.Min.X, box.Min.Y+(rows-1)*rowHeight, box.Dx(), rowHeight)
		c.DrawText(last, canvas.Body.WithColor(canvas.Amber), i18n.T("common.and_more", len(summaries)-rows+1))
		summaries = summaries[:rows-1]
	}
	for _, summary := range summaries {
		line, label, value := canvas.CutTop(&box, rowHeight), canvas.Muted, canvas.Bright
		if summary.Changed {
			label, value = canvas.Amber, canvas.Amber
		}
		c.DrawText(line, canvas.Body.WithColor(label), i18n.T(summary.Label))
		c.DrawText(line, canvas.Body.WithColor(value).RightAligned(), summary.Value)
	}
}
