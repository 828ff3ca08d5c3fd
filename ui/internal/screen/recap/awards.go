package recap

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
	awardHeight, awardsAcross   = 46, 3
	recordHeight, recordsAcross = 11, 2
	awardRim, awardIcon         = 3, 36
)

func rowsFor(count, across int) int { return (count + across - 1) / across }

func (p *poster) awardsHeight() int {
	return rowsFor(len(p.awards), awardsAcross) * (awardHeight + menu.PanelGap)
}

// drawAwards shares them out evenly, and each row fills the width.
func (p *poster) drawAwards(c *canvas.Canvas, room image.Rectangle) {
	if len(p.awards) == 0 {
		return
	}
	across := rowsFor(len(p.awards), rowsFor(len(p.awards), awardsAcross))
	for awards := range slices.Chunk(p.awards, across) {
		row := canvas.CutTop(&room, awardHeight)
		canvas.CutTop(&room, menu.PanelGap)
		for i := range awards {
			drawAward(c, canvas.Column(row, i, len(awards), menu.PanelGap), &awards[i])
		}
	}
}

func drawAward(c *canvas.Canvas, box image.Rectangle, award *history.Award) {
	ink := widget.SeatInk(c, world.SeatID(award.Winner.Seat))
	c.Plate(box, canvas.Mix(assets.Night[1], ink, 0.12), canvas.Mix(assets.Night[2], ink, 0.55))
	box = box.Inset(awardRim)
	c.Picture(canvas.CutLeft(&box, awardIcon), canvas.Picture{Name: "icon/" + award.Icon, Zoom: 2})
	canvas.CutLeft(&box, widget.Gap)
	c.Text(canvas.CutTop(&box, 11), canvas.Heading.In(canvas.Gold), award.Title)
	c.Text(canvas.CutTop(&box, 11), canvas.Body.In(ink), award.Winner.Name)
	c.Paragraph(&box, canvas.Body.In(canvas.Plain), award.Story)
}

// recordsHeight includes the gap over the panel.
func recordsHeight(count int) int {
	if count == 0 {
		return 0
	}
	return menu.PanelGap + 2*inset + headingHeight + rowsFor(count, recordsAcross)*recordHeight
}

func (p *poster) drawRecords(c *canvas.Canvas, box image.Rectangle) {
	if len(p.records) == 0 {
		return
	}
	heading, room := drawPanel(c, box, "Records broken"+p.byWhom())
	c.Sprite(canvas.CutRight(&heading, 16), "icon/award-record")
	shown := min(len(p.records), room.Dy()/recordHeight*recordsAcross)
	if shown < len(p.records) {
		c.Text(cutCell(&heading, 80), canvas.Body.In(canvas.Muted).Right(), words.AndMore(len(p.records)-shown))
	}
	for records := range slices.Chunk(p.records[:shown], recordsAcross) {
		row := canvas.CutTop(&room, recordHeight)
		for i, record := range records {
			p.drawRecord(c, canvas.Column(row, i, recordsAcross, widget.Gap).Add(image.Pt(2, 0)), record)
		}
	}
}

// byWhom is for those who see the picture, since the records are only this player's.
func (p *poster) byWhom() string {
	if i := slices.IndexFunc(p.totals, func(t history.Total) bool { return t.Latest.Own }); i >= 0 {
		return " by " + p.totals[i].Latest.Name
	}
	return ""
}

func (p *poster) drawRecord(c *canvas.Canvas, line image.Rectangle, record history.Record) {
	feat := history.Feat{Title: record.Feat}
	if i := slices.IndexFunc(history.Feats, func(f history.Feat) bool { return f.Key == record.Feat }); i >= 0 {
		feat = history.Feats[i]
	}
	c.Flow(&line, canvas.Body.In(canvas.Plain), classOf(p.rules, record.Class).Name+" "+strings.ToLower(feat.Title)+" ")
	c.Flow(&line, canvas.Body.In(canvas.Good), feat.Figure(record.Value))
	c.Text(line, canvas.Body.In(canvas.Muted), " was "+feat.Figure(record.Was))
}
