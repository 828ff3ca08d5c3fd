package cli

import (
	"altair/net/rtc"
	"altair/ui"
)

var _ ui.ServiceUser = (*launcher)(nil)

func (l *launcher) Services() rtc.Services { return l.options.Network.Services }

func (l *launcher) SetServices(services rtc.Services) { l.options.Network.Services = services }
