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

func newTestScreen(t *testing.T, edits ...data.File) (*screen, *data.Rules) {
	t.Helper()
	rules, err := data.Load(edits)
	if err != nil {
		t.Fatal(err)
	}
	return New(menutest.NewScaledContext(t), rules).(*screen), rules
}

func (s *screen) currentPage() *page { return &s.activeChapter().pages[s.activeChapter().selected] }

// visitAllPages counts how often the keys come to each row's page.
func (s *screen) visitAllPages() map[*data.Entry]int {
	seen := map[*data.Entry]int{}
	for range s.chapters {
		for range s.activeChapter().pages {
			seen[s.currentPage().Entry]++
			menutest.Press(s, input.Right)
		}
		menutest.Press(s, input.NextTab)
	}
	return seen
}

func TestEveryRowHasOnePage(t *testing.T) {
	var added strings.Builder
	for i := range 30 {
		fmt.Fprintf(&added, "[imp-%d]\nname = 'Imp'\nhp = 1\nradius = 1\n", i)
	}
	s, rules := newTestScreen(t, data.File{Name: "enemies.toml", Text: added.String()})
	var rows []*data.Entry
	for i := range rules.Classes {
		rows = append(rows, &rules.Classes[i].Entry)
	}
	for i := range rules.AutoWeapons {
		if rules.AutoWeapons[i].IsWeapon {
			rows = append(rows, &rules.AutoWeapons[i].Entry)
		}
	}
	for i := range rules.Passives {
		rows = append(rows, &rules.Passives[i].Entry)
	}
	for i := range rules.Enemies {
		rows = append(rows, &rules.Enemies[i].Entry)
	}
	for i := range rules.AimedWeapons {
		rows = append(rows, &rules.AimedWeapons[i].Entry)
	}
	for i := range rules.Modes {
		rows = append(rows, &rules.Modes[i].Entry)
	}
	seen := s.visitAllPages()
	for _, row := range rows {
		if seen[row] != 1 {
			t.Errorf("%s has %d pages", row.Key, seen[row])
		}
	}
}

func TestEveryPageIsDescribedDrawnAndFits(t *testing.T) {
	s, _ := newTestScreen(t)
	c, l := s.Canvas, s.layout()
	for _, chapter := range s.chapters {
		for i, p := range chapter.pages {
			if p.Description == "" || c.SpriteSize(p.thumbnail.Name).X == 0 || c.SpriteSize(p.preview.sprite).X == 0 {
				t.Errorf("%s lacks a description or a picture", p.Key)
			}
			if tile := chapter.tileRect(l.tiles, i); chapter.columnCount() <= maxColumnsWithNames {
				chapter.cutPictureRect(&tile)
				p.checkTextWidth(t, c, tile, canvas.Body, p.Name)
			}
			p.checkFit(t, c, l.page.Inset(canvas.Padding))
		}
	}
}

func (p *page) checkFit(t *testing.T, c *canvas.Canvas, box image.Rectangle) {
	t.Helper()
	_, header, stats, body := splitPage(box)
	p.checkTextWidth(t, c, header, canvas.Heading, p.Name)
	p.checkTextWidth(t, c, header, canvas.Body, p.subtitle)
	if !fitsHeight(header, func(box *image.Rectangle) { p.drawHeader(c, box) }) || len(p.stats) > 2*statRows {
		t.Errorf("%s has too long a description, or too many figures", p.Key)
	}
	for i, entry := range p.stats {
		p.checkTextWidth(t, c, statRect(stats, i), canvas.Body, entry.label+" "+entry.value)
	}
	p.graph.draw(c, &body, p.ink, 0)
	for i, column := range p.sectionRects(body) {
		section := &p.sections[i]
		if !fitsHeight(column, func(box *image.Rectangle) { section.draw(c, box) }) {
			t.Errorf("%s: %s is too long", p.Key, section.title)
		}
		for _, note := range section.notes {
			p.checkTextWidth(t, c, note.textRect(column), canvas.Body, note.title+" "+note.sideText)
		}
	}
}

func (p *page) checkTextWidth(t *testing.T, c *canvas.Canvas, box image.Rectangle, font canvas.Font, text string) {
	t.Helper()
	if c.TextWidth(font, text) > box.Dx() {
		t.Errorf("%s: %q is too wide", p.Key, text)
	}
}

// fitsHeight draws with room to spare, where nothing is left out, and sees how much was taken.
func fitsHeight(box image.Rectangle, draw func(*image.Rectangle)) bool {
	roomy := box
	roomy.Max.Y += canvas.Height
	draw(&roomy)
	return roomy.Min.Y <= box.Max.Y
}

func TestPagesFollowEditedRules(t *testing.T) {
	s, _ := newTestScreen(t, data.File{Name: "bosses.toml", Text: "[hollow-king]\nfrom = '4:30'"},
		data.File{Name: "boss_attacks.toml", Text: "[cleave]\ndamage = 77"})
	menutest.Press(s, input.PreviousTab)
	p := s.currentPage()
	if cleave := p.sections[1].notes[0]; p.subtitle != "Boss. Arrives at 4:30." || cleave.sideText != "77 damage, every 3 s" {
		t.Errorf("got %q and %+v", p.subtitle, cleave)
	}
}

func TestTheMouseTurnsPagesFollowsLinksAndCloses(t *testing.T) {
	s, rules := newTestScreen(t)
	menutest.Click(s, s.activeChapter().tileRect(s.layout().tiles, 2))
	s.Draw()
	menutest.Click(s, s.links[0].box)
	if got, want := s.currentPage().Key, rules.Classes[2].Weapon.Key; got != want {
		t.Errorf("the third class's first link led to %s, not %s", got, want)
	}
	if menutest.Click(s, s.layout().button) || menutest.Press(s, input.Back) {
		t.Error("it stayed open")
	}
}
