package codex

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
)

func open(t *testing.T, edits ...data.File) (*codex, *data.Rules) {
	t.Helper()
	rules, err := data.Load(edits)
	if err != nil {
		t.Fatal(err)
	}
	return New(menutest.UnevenKit(t), rules).(*codex), rules
}

func (x *codex) reading() *page { return &x.chapter().pages[x.chapter().open] }

// leafThrough counts how often the keys come to each row's page.
func (x *codex) leafThrough() map[*data.Entry]int {
	seen := map[*data.Entry]int{}
	for range x.chapters {
		for range x.chapter().pages {
			seen[x.reading().Entry]++
			menutest.Press(x, input.Right)
		}
		menutest.Press(x, input.NextTab)
	}
	return seen
}

func TestEveryRowHasOnePage(t *testing.T) {
	var added strings.Builder
	for i := range 30 {
		fmt.Fprintf(&added, "[imp-%d]\nname = 'Imp'\nhp = 1\nradius = 1\n", i)
	}
	x, rules := open(t, data.File{Name: "enemies.toml", Text: added.String()})
	var rows []*data.Entry
	for i := range rules.Classes {
		rows = append(rows, &rules.Classes[i].Entry)
	}
	for i := range rules.Powers {
		if rules.Powers[i].IsWeapon {
			rows = append(rows, &rules.Powers[i].Entry)
		}
	}
	for i := range rules.Passives {
		rows = append(rows, &rules.Passives[i].Entry)
	}
	for i := range rules.Enemies {
		rows = append(rows, &rules.Enemies[i].Entry)
	}
	for i := range rules.Arms {
		rows = append(rows, &rules.Arms[i].Entry)
	}
	for i := range rules.Modes {
		rows = append(rows, &rules.Modes[i].Entry)
	}
	seen := x.leafThrough()
	for _, row := range rows {
		if seen[row] != 1 {
			t.Errorf("%s has %d pages", row.Key, seen[row])
		}
	}
}

func TestEveryPageIsDescribedDrawnAndFits(t *testing.T) {
	x, _ := open(t)
	c, l := x.Canvas, x.layout()
	for _, chapter := range x.chapters {
		for i, p := range chapter.pages {
			if p.Description == "" || c.SpriteSize(p.tile.Name).X == 0 || c.SpriteSize(p.stage.sprite).X == 0 {
				t.Errorf("%s lacks a description or a picture", p.Key)
			}
			if tile := chapter.tile(l.tiles, i); chapter.columns() <= namedColumns {
				chapter.cutPicture(&tile)
				p.fitsAcross(t, c, tile, canvas.Body, p.Name)
			}
			p.checkFit(t, c, l.page.Inset(canvas.Padding))
		}
	}
}

func (p *page) checkFit(t *testing.T, c *canvas.Canvas, box image.Rectangle) {
	t.Helper()
	_, about, figures, body := divide(box)
	p.fitsAcross(t, c, about, canvas.Heading, p.Name)
	p.fitsAcross(t, c, about, canvas.Body, p.kind)
	if !fitsDown(about, func(box *image.Rectangle) { p.drawAbout(c, box) }) || len(p.figures) > 2*figureRows {
		t.Errorf("%s has too long a description, or too many figures", p.Key)
	}
	for i, figure := range p.figures {
		p.fitsAcross(t, c, figureBox(figures, i), canvas.Body, figure.label+" "+figure.value)
	}
	p.graph.draw(c, &body, p.ink, 0)
	for i, column := range p.columns(body) {
		section := &p.sections[i]
		if !fitsDown(column, func(box *image.Rectangle) { section.draw(c, box) }) {
			t.Errorf("%s: %s is too long", p.Key, section.title)
		}
		for _, note := range section.notes {
			p.fitsAcross(t, c, note.wordsIn(column), canvas.Body, note.title+" "+note.aside)
		}
	}
}

func (p *page) fitsAcross(t *testing.T, c *canvas.Canvas, box image.Rectangle, font canvas.Font, text string) {
	t.Helper()
	if c.Measure(font, text) > box.Dx() {
		t.Errorf("%s: %q is too wide", p.Key, text)
	}
}

// fitsDown draws with room to spare, where nothing is left out, and sees how much was taken.
func fitsDown(box image.Rectangle, draw func(*image.Rectangle)) bool {
	roomy := box
	roomy.Max.Y += canvas.Height
	draw(&roomy)
	return roomy.Min.Y <= box.Max.Y
}

func TestPagesFollowEditedRules(t *testing.T) {
	x, _ := open(t, data.File{Name: "bosses.toml", Text: "[hollow-king]\nfrom = '4:30'"},
		data.File{Name: "boss_attacks.toml", Text: "[cleave]\ndamage = 77"})
	menutest.Press(x, input.PreviousTab)
	p := x.reading()
	if cleave := p.sections[1].notes[0]; p.kind != "Boss. Arrives at 4:30." || cleave.aside != "77 damage, every 3 s" {
		t.Errorf("got %q and %+v", p.kind, cleave)
	}
}

func TestTheMouseTurnsPagesFollowsLinksAndCloses(t *testing.T) {
	x, rules := open(t)
	menutest.Click(x, x.chapter().tile(x.layout().tiles, 2))
	x.Draw()
	menutest.Click(x, x.links[0].box)
	if got, want := x.reading().Key, rules.Classes[2].Weapon.Key; got != want {
		t.Errorf("the third class's first link led to %s, not %s", got, want)
	}
	if menutest.Click(x, x.layout().button) || menutest.Press(x, input.Back) {
		t.Error("it stayed open")
	}
}
