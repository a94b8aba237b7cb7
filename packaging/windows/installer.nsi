; Installs Klondike for one user, with no need of an administrator. installer.py sets the names in
; capitals. The player's data is in another folder, which is never touched.
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Klondike"
!define LINK_KEY "Software\Classes\klondike"
!define GAME "$INSTDIR\klondike.exe"

!ifndef NSIS_WIN32_MAKENSIS
  Target amd64-unicode ; A 64-bit wine can run this. NSIS for Windows has only 32-bit stubs.
!endif
Unicode true
Name Klondike
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Klondike"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Klondike ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Klondike
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Klondike setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey CompanyName "${AUTHORS}"
VIAddVersionKey LegalCopyright "© ${AUTHORS}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PANEL}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)$\n$\n$(Kept)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "$(Play)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removing)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${LANGUAGES}" ; With the texts in texts.py. NSIS picks the language that Windows is in.

Function .onInit
  ${IfNot} ${AtLeastBuild} 17763 ; The oldest that Qt runs on.
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  ${If} ${IsNativeARM64}
  ${AndIfNot} ${AtLeastBuild} 22000 ; On Arm, only Windows 11 runs a program for x64.
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(WrongProcessor)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; Windows won't delete a running program, so this also finds out whether it is running.
!macro RemoveCommand FILE
  ${Do}
    Delete "$INSTDIR\${FILE}"
    ${IfNot} ${FileExists} "$INSTDIR\${FILE}"
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION \
        "$(Running)" /SD IDCANCEL IDRETRY`
      Abort "$(StillRunning)"
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro RemoveCommand klondike.exe
  !insertmacro RemoveCommand klondike-solve.exe
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

Section
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Klondike.lnk" "${GAME}"

  WriteRegStr HKCU "${LINK_KEY}" "" "URL:Klondike deal"
  WriteRegStr HKCU "${LINK_KEY}" "URL Protocol" ""
  WriteRegStr HKCU "${LINK_KEY}\DefaultIcon" "" "${GAME},0"
  ; After "--", no part of a link can pass for an option.
  WriteRegStr HKCU "${LINK_KEY}\shell\open\command" "" '"${GAME}" -- "%1"'

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Klondike
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${GAME},0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KIBIBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Klondike.lnk"
  DeleteRegKey HKCU "${LINK_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
