i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators', '--no-location', '--keyword=ngettext:1,2', '--flag=ssg_fail:2:c-format', '--flag=ssg_fail_on:2:c-format'],
  data_dirs: '.',
)
