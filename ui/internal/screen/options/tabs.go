package options

import (
	"fmt"
	"image"

	"altair/assets"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// tab is a page of the sheet. One without a preview has its rows in two columns.
type tab struct {
	label      string
	rows       []row
	preview    func(s *sheet, box image.Rectangle)
	firstFocus int
	captioned  bool // it has so few rows that each has its explanation under it

	note         string                              // under the rows
	previewWidth int                                 // 0 for the usual
	more         func(s *sheet, box image.Rectangle) // updates the preview, and declares any controls of its own
}

var tabs = []tab{
	// The name's field would take the keys that turn the tabs.
	{label: "Game", preview: (*sheet).drawHero, firstFocus: 1, captioned: true, rows: []row{
		{about: "What your friends see over your hero, from your next session on.", update: (*sheet).editName},
		toggle("Damage numbers", "The damage of each hit, in the colour of whoever dealt it.",
			func(s *home.Settings) *bool { return &s.DamageNumbers }),
		toggle("Pickup circles", "A faint circle shows how far each hero reaches for gems.",
			func(s *home.Settings) *bool { return &s.PickupCircles }),
		toggle("Hide invite codes", "For streaming: no code is drawn anywhere. Copy and paste still work.",
			func(s *home.Settings) *bool { return &s.HideCode }),
		action("First-run lessons", "Show again", "Teach moving, gems, cards, pings and revival again, a line each.", (*sheet).forgetLessons),
	}},
	{label: "Display", preview: (*sheet).drawColours, rows: []row{
		toggle("Fullscreen", "Fill the screen. Alt+Enter does the same at any time.",
			func(s *home.Settings) *bool { return &s.Fullscreen }),
		toggle("Vsync", "Draw in step with the display. Off is a little more prompt, and may tear.",
			func(s *home.Settings) *bool { return &s.VSync }),
		{about: "The size of the bars, cards and minimap in a run.", update: (*sheet).chooseHUDSize},
		toggle("Screen shake", "The view shakes on heavy blows.",
			func(s *home.Settings) *bool { return &s.Shake }),
		toggle("Flashes", "Hits and blasts flash. Turn this off if flashing light troubles you.",
			func(s *home.Settings) *bool { return &s.Flashes }),
		slider("Your effects", "How solid your own weapons look.",
			func(s *home.Settings) *float64 { return &s.OwnEffects }),
		slider("Teammates' effects", "How solid the others' weapons look. Fainter ones leave the enemies easier to see.",
			func(s *home.Settings) *float64 { return &s.TeamEffects }),
		{about: "Players' colours that stay apart with each kind of colour blindness.", update: (*sheet).choosePalette},
	}},
	{label: "Sound", preview: (*sheet).drawLevels, captioned: true, rows: []row{
		sampled(slider("Master volume", "Everything that you hear.",
			func(s *home.Settings) *float64 { return &s.MasterVolume })),
		slider("Music", "The themes of the menus, the run and the bosses.",
			func(s *home.Settings) *float64 { return &s.MusicVolume }),
		sampled(slider("Effects", "Weapons, pickups, warnings, pings and menus.",
			func(s *home.Settings) *float64 { return &s.EffectsVolume })),
	}},
	voiceTab,
	{label: "Controls", rows: controlRows()},
	networkTab,
}

func (s *sheet) editName(box image.Rectangle) {
	if !s.edit(box, "Name", &s.name) {
		return
	}
	name, err := world.NewName(s.name.Text)
	if err != nil {
		s.remark = remark{canvas.Bad, words.Sentence(err.Error())}
		return
	}
	s.remark, s.Player = remark{}, name.String()
	s.Rename(name)
}

func (s *sheet) forgetLessons() {
	s.Change(func(settings *home.Settings) { settings.Lessons = nil })
	s.remark = remark{canvas.Good, "The lessons will be shown again as they come up."}
}

// chooseHUDSize works in whole percents, so that the file gets 0.85 and never 0.8500000000000001.
func (s *sheet) chooseHUDSize(box image.Rectangle) {
	const hudStep = 5 // percent
	size := percent(s.Settings.HUDSize)
	if step := s.form.Choice(box, "HUD size", fmt.Sprintf("%d%%", size), false); step != 0 {
		s.Change(func(settings *home.Settings) {
			settings.HUDSize = min(max(float64(size+step*hudStep)/100, home.SmallestHUD), home.LargestHUD)
		})
	}
}

var paletteNames = [len(assets.PaletteKeys)]string{assets.Standard: "Standard", assets.RedGreen: "Red-green", assets.BlueYellow: "Blue-yellow"}

func (s *sheet) choosePalette(box image.Rectangle) {
	if step := s.form.Choice(box, "Colour-blind palette", paletteNames[s.Settings.Palette], false); step != 0 {
		s.Change(func(settings *home.Settings) {
			settings.Palette = widget.Cycle(settings.Palette, step, len(paletteNames))
		})
	}
}
