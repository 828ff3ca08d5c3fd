package settings

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"altair/data/msg"
	"altair/net/serverlist"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/widget"
)

const (
	maxRelayFieldLength = 250 // characters, since a whole address may be pasted into one field
	passwordMask        = "•"
)

var relayRows = []row{
	{help: "settings.relay_server_help", update: (*screen).editRelayServer},
	{help: "settings.relay_user_help", update: (*screen).editRelayUser},
	{help: "settings.relay_password_help", update: (*screen).editRelayPassword},
	pasteRelayRow(),
	buttonRow("settings.no_relay", "settings.clear", "settings.clear_help", func(s *screen) { s.relay.setFromURL(""); s.applyRelay() }),
}

// relayForm is the first TURN server of the settings, as it is being typed. It is in three fields
// because the on-screen keyboard has no colon and no @.
type relayForm struct {
	server, user, password widget.Field
	others                 []string // the other TURN servers, which can be edited only in the settings file
}

func newRelayForm(urls []string) (r relayForm) {
	first := ""
	if len(urls) > 0 {
		first, r.others = urls[0], urls[1:]
	}
	r.setFromURL(first)
	return r
}

func (r *relayForm) setFromURL(url string) {
	server, user, password := serverlist.SplitTURN(withTURNScheme(url))
	r.server = widget.Field{Text: strings.TrimPrefix(server, "turn:"), Limit: maxRelayFieldLength}
	r.user = widget.Field{Text: user, Limit: maxRelayFieldLength}
	r.password = widget.Field{Text: password, Limit: maxRelayFieldLength}
}

func withTURNScheme(typed string) string {
	if typed = strings.TrimSpace(typed); strings.HasPrefix(typed, "turn:") || strings.HasPrefix(typed, "turns:") {
		return strings.Replace(typed, "://", ":", 1)
	}
	return "turn:" + typed
}

// urls builds the TURN list from the fields. An incomplete relay is left out, and problem says why.
func (r *relayForm) urls() (urls []string, problem msg.ID) {
	url := serverlist.JoinTURN(withTURNScheme(r.server.Text), strings.TrimSpace(r.user.Text), r.password.Text)
	switch {
	case r.server.Text+r.user.Text+r.password.Text == "":
		return r.others, ""
	case r.server.Text == "" || r.user.Text == "" || r.password.Text == "":
		return r.others, "settings.relay_incomplete"
	case serverlist.Services{TURN: []string{url}}.Validate() != nil:
		return r.others, "settings.relay_malformed"
	}
	return slices.Concat([]string{url}, r.others), ""
}

func (s *screen) editRelayServer(box image.Rectangle) {
	if s.editTextField(box, "settings.relay_server", &s.relay.server) {
		if strings.Contains(s.relay.server.Text, "@") {
			s.relay.setFromURL(s.relay.server.Text)
			s.form.SetLastDisplayText(s.relay.server.Text)
		}
		s.applyRelay()
	}
}

func (s *screen) editRelayUser(box image.Rectangle) {
	if s.editTextField(box, "settings.relay_user", &s.relay.user) {
		s.applyRelay()
	}
}

// editRelayPassword shows the password masked, since the screen may be streamed.
func (s *screen) editRelayPassword(box image.Rectangle) {
	password := []rune(s.relay.password.Text)
	shown := widget.Field{Text: strings.Repeat(passwordMask, len(password)), Limit: maxRelayFieldLength}
	if s.editTextField(box, "settings.relay_password", &shown) {
		typed := strings.TrimLeft(shown.Text, passwordMask)
		kept := min(utf8.RuneCountInString(shown.Text)-utf8.RuneCountInString(typed), len(password))
		s.relay.password.Text = string(password[:kept]) + typed
		s.form.SetLastDisplayText(strings.Repeat(passwordMask, utf8.RuneCountInString(s.relay.password.Text)))
		s.applyRelay()
	}
}

// pasteRelayRow is a Paste button, for players with a mouse or a gamepad.
func pasteRelayRow() row {
	r := buttonRow("settings.whole_address", "settings.paste", "settings.paste_help", func(s *screen) {
		s.in.RequestPaste()
		s.status = newStatus(canvas.Amber, "settings.copy_first") // until the text arrives
	})
	press := r.update
	r.update = func(s *screen, box image.Rectangle) {
		press(s, box)
		if s.form.LastHasFocus() && slices.Contains(s.in.Text, '@') && len(s.in.Text) > 1 {
			s.relay.setFromURL(string(s.in.Text))
			s.applyRelay()
		}
	}
	return r
}

func (s *screen) applyRelay() {
	urls, problem := s.relay.urls()
	if !slices.Equal(urls, s.Settings.TURN) {
		s.ChangeSettings(func(settings *config.Settings) { settings.TURN = append([]string{}, urls...) })
		s.resetNetworkTest()
	}
	switch {
	case problem != "":
		s.status = newStatus(canvas.Amber, problem)
	case s.SetByFlags:
		s.status = newStatus(canvas.Amber, "settings.relay_saved_for_later")
	default:
		s.status = newStatus(canvas.Good, "settings.relay_saved")
	}
}
