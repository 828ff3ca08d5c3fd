package nightrecap

import (
	"image"
	"slices"
	"strings"

	"altair/assets"
	"altair/game/history"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const (
	awardHeight, awardColumns   = 46, 3
	recordHeight, recordColumns = 11, 2
	awardBorder, awardIconSize  = 3, 36
)

func rowCount(count, columns int) int { return (count + columns - 1) / columns }

func (p *poster) awardsHeight() int {
	return rowCount(len(p.awards), awardColumns) * (awardHeight + menu.PanelGap)
}

// drawAwards shares them out evenly, and each row fills the width.
func (p *poster) drawAwards(c *canvas.Canvas, room image.Rectangle) {
	if len(p.awards) == 0 {
		return
	}
	columns := rowCount(len(p.awards), rowCount(len(p.awards), awardColumns))
	for awards := range slices.Chunk(p.awards, columns) {
		row := canvas.CutTop(&room, awardHeight)
		canvas.CutTop(&room, menu.PanelGap)
		for i := range awards {
			drawAward(c, canvas.Column(row, i, len(awards), menu.PanelGap), &awards[i])
		}
	}
}

func drawAward(c *canvas.Canvas, box image.Rectangle, award *history.Award) {
	ink := widget.SeatColor(c, world.SeatID(award.Winner.Seat))
	c.DrawPlate(box, canvas.Mix(assets.Night[1], ink, 0.12), canvas.Mix(assets.Night[2], ink, 0.55))
	box = box.Inset(awardBorder)
	c.DrawSpriteWith(canvas.CutLeft(&box, awardIconSize), canvas.SpriteOptions{Name: "icon/" + award.Icon, Zoom: 2})
	canvas.CutLeft(&box, widget.Gap)
	c.DrawText(canvas.CutTop(&box, 11), canvas.Heading.WithColor(canvas.Gold), award.Title)
	c.DrawText(canvas.CutTop(&box, 11), canvas.Body.WithColor(ink), award.Winner.Name)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain), award.Description)
}

// recordsHeight includes the gap over the panel.
func recordsHeight(count int) int {
	if count == 0 {
		return 0
	}
	return menu.PanelGap + 2*panelInset + headingHeight + rowCount(count, recordColumns)*recordHeight
}

func (p *poster) drawRecords(c *canvas.Canvas, box image.Rectangle) {
	if len(p.records) == 0 {
		return
	}
	heading, room := drawPanel(c, box, "Records broken"+p.recordHolderSuffix())
	c.DrawSprite(canvas.CutRight(&heading, 16), "icon/award-record")
	shown := min(len(p.records), room.Dy()/recordHeight*recordColumns)
	if shown < len(p.records) {
		c.DrawText(cutCell(&heading, 80), canvas.Body.WithColor(canvas.Muted).RightAligned(), words.AndMore(len(p.records)-shown))
	}
	for records := range slices.Chunk(p.records[:shown], recordColumns) {
		row := canvas.CutTop(&room, recordHeight)
		for i, record := range records {
			p.drawRecord(c, canvas.Column(row, i, recordColumns, widget.Gap).Add(image.Pt(2, 0)), record)
		}
	}
}

// recordHolderSuffix is for those who see the picture, since the records are only this player's.
func (p *poster) recordHolderSuffix() string {
	if i := slices.IndexFunc(p.totals, func(t history.Total) bool { return t.Latest.IsLocal }); i >= 0 {
		return " by " + p.totals[i].Latest.Name
	}
	return ""
}

func (p *poster) drawRecord(c *canvas.Canvas, line image.Rectangle, record history.Record) {
	feat := history.BestCategory{Title: record.Category}
	if i := slices.IndexFunc(history.BestCategories, func(f history.BestCategory) bool { return f.Key == record.Category }); i >= 0 {
		feat = history.BestCategories[i]
	}
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Plain), classByKey(p.rules, record.Class).Name+" "+strings.ToLower(feat.Title)+" ")
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Good), feat.FormatValue(record.Value))
	c.DrawText(line, canvas.Body.WithColor(canvas.Muted), " was "+feat.FormatValue(record.Previous))
}
