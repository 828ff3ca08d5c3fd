package gametype

import (
	"image"
	"image/color"
	"slices"

	"altair/assets"
	"altair/data"
	"altair/data/tilemap"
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
	s.drawMapPreview(canvas.CutTop(&box, 104), s.Settings.Map)
	canvas.CutTop(&box, widget.Gap)

	notice, text, clr := canvas.CutBottom(&box, 26), NoCoinsReason(s.Rules, s.Edited, &s.Settings), canvas.Amber
	if text == "" {
		text, clr = "gametype.earns_coins", canvas.Good
	}
	c.DrawRaisedTile(notice, canvas.Mix(canvas.Dark, clr, 0.12), canvas.Mix(canvas.Dark, clr, 0.6))
	c.DrawText(notice.Inset(widget.Gap), canvas.Body.WithColor(clr).Centered(), i18n.T(text))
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

// drawMapPreview shows a stage's picture, or a walled map from above with only the features that the game type uses.
func (s *screen) drawMapPreview(box image.Rectangle, id data.MapID) {
	c, f, mode := s.Canvas, s.Rules.Maps[id].TileMap, s.Mode()
	if f == nil {
		s.DrawStagePicture(box, s.Rules, id)
		return
	}
	c.Fill(box, canvas.Dark)
	tile := max(min(box.Dx()/int(f.Columns), box.Dy()/int(f.Rows)), 1)
	preview := canvas.Centered(box, tile*int(f.Columns), tile*int(f.Rows))
	c.Fill(preview, assets.Night[2])
	for y := range f.Rows {
		for x := range f.Columns {
			if clr, marked := tileColor(c, f.TileAt(tilemap.Cell{X: x, Y: y}), mode); marked {
				c.Fill(canvas.Box(preview.Min.X+int(x)*tile, preview.Min.Y+int(y)*tile, tile, tile), clr)
			}
		}
	}
}

func tileColor(c *canvas.Canvas, tile byte, mode *data.Mode) (clr color.RGBA, marked bool) {
	switch {
	case tile == tilemap.Wall:
		return canvas.Muted, true
	case tile == tilemap.Cover:
		return canvas.Faint, true
	case tile == tilemap.Gate:
		return canvas.Bad, mode.HasWaves()
	case tile == tilemap.Crystal:
		return assets.Arcane[2], mode.HasCrystal()
	case tile == tilemap.Orb:
		return canvas.Info, mode.Waves.OrbRespawnDelay > 0
	case tile >= 'a':
		return canvas.Gold, mode.Loadout.Pickups
	case tile == tilemap.Open:
		return clr, false
	case mode.Teams == 2:
		return c.Palette.TeamColor(int(tile-'1') / (tilemap.StartCount / 2)), true
	}
	return canvas.Good, mode.HasOpponents()
}
