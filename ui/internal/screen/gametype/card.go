package gametype

import (
	"image"
	"slices"

	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const summaryRowHeight = 11

// drawSummaryCard sums up the next match, whichever tab is open.
func (s *screen) drawSummaryCard(c *canvas.Canvas, box image.Rectangle) {
	mode, gameMap := s.mode(), &s.Rules.Maps[s.Settings.Map]
	head := canvas.CutTop(&box, 36)
	icon := canvas.CutLeft(&head, 36)
	widget.DrawTile(c, icon, false)
	c.DrawSpriteWith(icon, canvas.SpriteOptions{Name: "icon/" + mode.Look, Zoom: 2})
	canvas.CutLeft(&head, 6)
	c.DrawText(canvas.CutTop(&head, 14), canvas.Heading.WithColor(canvas.Gold), DisplayName(s.Rules, s.Settings))
	c.DrawText(canvas.CutTop(&head, 10), canvas.Body.WithColor(canvas.Plain), gameMap.Name)
	c.DrawText(head, canvas.Body.WithColor(canvas.Info), DescribePlayers(mode))

	canvas.CutTop(&box, widget.Gap)
	drawMapPreview(c, canvas.CutTop(&box, 104), gameMap, mode)
	canvas.CutTop(&box, widget.Gap)
	s.drawCoinNotice(c, canvas.CutBottom(&box, 26))
	drawRuleSummaries(c, box, SummarizeRules(mode, &s.Settings.MatchRules))
}

// drawRuleSummaries drops the unchanged ones first, if there is not room for all.
func drawRuleSummaries(c *canvas.Canvas, box image.Rectangle, summaries []RuleSummary) {
	room := box.Dy() / summaryRowHeight
	for i := len(summaries) - 1; i >= 0 && len(summaries) > room; i-- {
		if !summaries[i].Changed {
			summaries = slices.Delete(summaries, i, i+1)
		}
	}
	if len(summaries) > room {
		summaries = append(summaries[:room-1], RuleSummary{Label: words.AndMore(len(summaries) - room + 1), Changed: true})
	}
	for _, summary := range summaries {
		line, label, value := canvas.CutTop(&box, summaryRowHeight), canvas.Muted, canvas.Bright
		if summary.Changed {
			label, value = canvas.Amber, canvas.Amber
		}
		c.DrawText(line, canvas.Body.WithColor(label), summary.Label)
		c.DrawText(line, canvas.Body.WithColor(value).RightAligned(), summary.Value)
	}
}

func (s *screen) drawCoinNotice(c *canvas.Canvas, box image.Rectangle) {
	text, ink := NoCoinsReason(s.Rules, s.Edited, s.Settings), canvas.Amber
	if text == "" {
		text, ink = "This earns coins.", canvas.Good
	}
	c.DrawPlate(box, canvas.Mix(canvas.Dark, ink, 0.12), canvas.Mix(canvas.Dark, ink, 0.6))
	widget.DrawCenteredParagraph(c, canvas.Centered(box, box.Dx()-2*widget.Gap, box.Dy()), canvas.Body.WithColor(ink).Centered(), text)
}
