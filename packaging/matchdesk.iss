; The Windows installer, for Inno Setup 6.3. build_windows.ps1 compiles it.
; Projects and settings lie in the user's own folders, so uninstalling leaves them alone.

[Setup]
AppId=MatchDesk
AppName=MatchDesk
AppVersion={#Version}
DefaultDirName={autopf}\MatchDesk
DisableProgramGroupPage=yes
; Clerks are seldom administrators.
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0
SetupIconFile=..\build\matchdesk.ico
UninstallDisplayIcon={app}\matchdesk-window.exe
OutputDir=..\dist
OutputBaseFilename=MatchDesk-{#Version}-setup
SolidCompression=yes

[InstallDelete]
; An update must not leave an older release's libraries behind.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\dist\MatchDesk\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\MatchDesk"; Filename: "{app}\matchdesk-window.exe"
Name: "{autodesktop}\MatchDesk"; Filename: "{app}\matchdesk-window.exe"

[Run]
Filename: "{app}\matchdesk-window.exe"; Description: "MatchDesk"; Flags: nowait postinstall skipifsilent
