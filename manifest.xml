<?xml version="1.0" encoding="UTF-8"?>
<OfficeApp xsi:type="TaskPaneApp" xmlns="http://schemas.microsoft.com/office/appforoffice/1.1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0">
  <Id>6f1d8c52-93b7-4e0a-a5c4-2b7e19d4f8a3</Id>
  <Version>1.0.0.0</Version>
  <ProviderName>Verbatim</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="Verbatim"/>
  <Description DefaultValue="Edit contracts with verified tracked changes, in English, Persian and Arabic.">
    <Override Locale="fa-IR" Value="اصلاح قرارداد با ردیابی تغییرات و تطبیق با متن سند، به فارسی، عربی و انگلیسی."/>
    <Override Locale="ar-SA" Value="تعديل العقود مع تعقّب التغييرات ومطابقتها على النص، بالعربية والفارسية والإنجليزية."/>
  </Description>
  <IconUrl DefaultValue="https://localhost:3443/icons/icon-32.png"/>
  <HighResolutionIconUrl DefaultValue="https://localhost:3443/icons/icon-64.png"/>
  <SupportUrl DefaultValue="https://localhost:3443/"/>
  <Hosts>
    <Host Name="Document"/>
  </Hosts>
  <Requirements>
    <Sets>
      <Set Name="WordApi" MinVersion="1.3"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="https://localhost:3443/taskpane.html"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xsi:type="VersionOverridesV1_0" xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides">
    <Hosts>
      <Host xsi:type="Document">
        <DesktopFormFactor>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <OfficeTab id="TabHome">
              <Group id="Verbatim.Group">
                <Label resid="name"/>
                <Icon>
                  <bt:Image size="16" resid="icon16"/>
                  <bt:Image size="32" resid="icon32"/>
                  <bt:Image size="80" resid="icon80"/>
                </Icon>
                <Control xsi:type="Button" id="Verbatim.Open">
                  <Label resid="open"/>
                  <Supertip>
                    <Title resid="open"/>
                    <Description resid="openTip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="icon16"/>
                    <bt:Image size="32" resid="icon32"/>
                    <bt:Image size="80" resid="icon80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <TaskpaneId>Verbatim.Pane</TaskpaneId>
                    <SourceLocation resid="pane"/>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
          <ExtensionPoint xsi:type="ContextMenu">
            <OfficeMenu id="ContextMenuText">
              <Control xsi:type="Button" id="Verbatim.EditSelection">
                <Label resid="editSelection"/>
                <Supertip>
                  <Title resid="editSelection"/>
                  <Description resid="openTip"/>
                </Supertip>
                <Icon>
                  <bt:Image size="16" resid="icon16"/>
                  <bt:Image size="32" resid="icon32"/>
                  <bt:Image size="80" resid="icon80"/>
                </Icon>
                <Action xsi:type="ShowTaskpane">
                  <TaskpaneId>Verbatim.Pane</TaskpaneId>
                  <SourceLocation resid="pane"/>
                </Action>
              </Control>
            </OfficeMenu>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="icon16" DefaultValue="https://localhost:3443/icons/icon-16.png"/>
        <bt:Image id="icon32" DefaultValue="https://localhost:3443/icons/icon-32.png"/>
        <bt:Image id="icon80" DefaultValue="https://localhost:3443/icons/icon-80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="pane" DefaultValue="https://localhost:3443/taskpane.html"/>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="name" DefaultValue="Verbatim"/>
        <bt:String id="open" DefaultValue="Edit clauses">
          <bt:Override Locale="fa-IR" Value="ویرایش بندها"/>
          <bt:Override Locale="ar-SA" Value="تعديل البنود"/>
        </bt:String>
        <bt:String id="editSelection" DefaultValue="Edit with Verbatim">
          <bt:Override Locale="fa-IR" Value="ویرایش با Verbatim"/>
          <bt:Override Locale="ar-SA" Value="تعديل باستخدام Verbatim"/>
        </bt:String>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="openTip" DefaultValue="Select clauses, say what should change, and apply verified edits as tracked changes.">
          <bt:Override Locale="fa-IR" Value="بندها را انتخاب کنید و بگویید چه چیزی تغییر کند. ویرایش‌ها با متن تطبیق داده و با ردیابی تغییرات اعمال می‌شود."/>
          <bt:Override Locale="ar-SA" Value="حدّد البنود واذكر ما تريد تغييره، فتُطابَق التعديلات على النص وتُدرج مع تعقّب التغييرات."/>
        </bt:String>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
</OfficeApp>
