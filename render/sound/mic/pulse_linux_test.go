package mic

import (
	"slices"
	"testing"

	"github.com/jfreymuth/pulse/proto"
)

func TestMicrophonesAreListedBeforeMonitors(t *testing.T) {
	got := microphonesFirst([]*proto.GetSourceInfoReply{
		{SourceName: "hdmi.monitor", Device: "Monitor of HDMI", MonitorSourceIndex: 0},
		{SourceName: "usb", Device: "Headset", MonitorSourceIndex: proto.Undefined},
		{SourceName: "cam", Device: "Camera", MonitorSourceIndex: proto.Undefined},
	})
	if want := []Device{{"usb", "Headset"}, {"cam", "Camera"}, {"hdmi.monitor", "Monitor of HDMI"}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
