<?xml version="1.0" encoding="UTF-8"?>
<!-- Openbox grabs a button that has a client binding, and then replays rapid clicks in the wrong
     place. Each section holds one harmless binding, because an empty one gets the defaults. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <placement><policy>Smart</policy><center>yes</center></placement>
  <theme><animateIconify>no</animateIconify></theme>
  <desktops><number>1</number></desktops>
  <keyboard>
    <keybind key="W-F12"><action name="Raise"/></keybind>
  </keyboard>
  <mouse>
    <context name="Titlebar">
      <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
    </context>
  </mouse>
</openbox_config>
