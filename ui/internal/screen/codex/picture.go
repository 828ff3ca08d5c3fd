package codex

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// preview is the large picture on a page.
type preview struct {
	sprite    string
	maxZoom   int
	floats    bool // an item bobs over its shadow
	portrait  string
	drawScene func(image.Rectangle) // if set, it fills the box in place of the sprite
}

func (p *preview) draw(c *canvas.Canvas, box image.Rectangle, clr color.RGBA, age fixed.Ticks) {
	if p.drawScene != nil {
		p.drawScene(box)
		c.DrawCorners(box, clr)
		return
	}
	const bands = 13
	inside := box.Inset(1)
	for i := range bands {
		c.Fill(canvas.Row(inside, i, bands, 0), canvas.Mix(canvas.Dark, clr, 0.05+0.25*float64(i*i)/(bands*bands)))
	}
	c.DrawOutline(box, assets.Night[3])
	c.DrawCorners(box, clr)

	if p.portrait != "" {
		c.DrawSpriteWith(canvas.CutLeft(&inside, inside.Dx()*11/20), canvas.SpriteOptions{Name: p.portrait, Zoom: 2})
	}
	picture := canvas.SpriteOptions{Name: p.spriteAt(c, age), Frame: int(age / frameDuration), Zoom: p.maxZoom}
	if size := c.SpriteSize(p.sprite); size.X > 0 {
		picture.Zoom = min(p.maxZoom, inside.Dx()/size.X, inside.Dy()/size.Y)
	}
	if p.floats {
		shadow := canvas.BoxAround(image.Pt(canvas.Center(inside).X, inside.Max.Y-inside.Dy()/9), 11*picture.Zoom, 5)
		c.Fill(shadow.Inset(1), canvas.Fade(canvas.Dark, 0.5))
		c.DrawOutline(shadow, canvas.Fade(canvas.Dark, 0.5))
		inside = inside.Sub(image.Pt(0, int(float64(inside.Dy())/104*(3+4.9*c.Pulse(2*fixed.Second)))))
	}
	c.DrawSpriteWith(inside, picture)
}

// spriteAt cycles an enemy through walking, winding up and striking, if it has those poses.
func (p *preview) spriteAt(c *canvas.Canvas, age fixed.Ticks) string {
	const walk, windup, strike = 2 * fixed.Second, fixed.Second * 2 / 3, fixed.Second / 2
	pose := p.sprite
	switch moment := age % (walk + windup + strike); {
	case moment >= walk+windup:
		pose += "/strike"
	case moment >= walk:
		pose += "/windup"
	}
	return c.SpriteOr(pose, p.sprite)
}

const graphHeight = 62

// graph is a bar chart at the bottom of a page. It is hidden if it has no bars.
type graph struct {
	title msg.ID
	bars  []bar
}

type bar struct {
	label       string
	value       fixed.Num
	highlighted bool
}

// draw cuts the graph off the bottom of the page. The bars grow as the page opens.
func (g *graph) draw(c *canvas.Canvas, page *image.Rectangle, clr color.RGBA, age fixed.Ticks) {
	if len(g.bars) == 0 {
		return
	}
	box, grown := canvas.CutBottom(page, graphHeight), min(float64(age)/float64(fixed.Second/5), 1)
	drawHeading(c, &box, g.title)
	tallest := fixed.Num(1)
	for _, b := range g.bars {
		tallest = max(tallest, b.value)
	}
	for i, b := range g.bars {
		column, clr := canvas.Column(box, i, len(g.bars), 4), clr
		c.DrawText(canvas.CutBottom(&column, canvas.LineHeight+1), canvas.Body.WithColor(canvas.Muted).Centered(), b.label)
		if b.value <= 0 {
			c.DrawDivider(canvas.CutBottom(&column, 1))
			continue
		}
		if b.highlighted {
			clr = canvas.Gold
		}
		filled := canvas.CutBottom(&column, 1+int(grown*float64(b.value)/float64(tallest)*float64(column.Dy()-canvas.LineHeight-1)))
		c.Fill(filled, canvas.Fade(clr, 0.4))
		c.Fill(canvas.CutTop(&filled, 1), clr)
		value := i18n.Number((b.value + fixed.Half).Floor())
		c.DrawText(canvas.CutBottom(&column, canvas.LineHeight), canvas.Body.WithColor(canvas.Bright).Centered(), value)
	}
}
